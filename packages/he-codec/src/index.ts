export * from './api.ts';
export * from './ciphertext.ts';
export * from './presets.ts';
export * from './wire.ts';

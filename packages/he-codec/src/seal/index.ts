export * from './context.ts';
export * from './serialization.ts';

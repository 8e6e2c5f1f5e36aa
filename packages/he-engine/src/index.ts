export { createEngine, ENGINE_CHOICES, type EngineChoice, type EngineOptions } from './create-engine.ts';
export type { ClientKeys, Engine, Model } from './engine.ts';
export { preparedKeyBytes } from './program/key-layout.ts';
export { KeyPreparer, type PreparedKeys } from './simd/prepare-keys.ts';
export { SimdEngine } from './simd/simd-engine.ts';
export { SimdPool } from './simd/simd-pool.ts';

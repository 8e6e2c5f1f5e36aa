export * from './clear-engine.ts';
export * from './diagonals.ts';
export * from './manifest.ts';
export * from './matrix.ts';
export * from './packing.ts';
export * from './plan.ts';
export * from './rotation-routes.ts';

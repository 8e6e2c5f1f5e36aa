export { switchKey } from './key-switch';
export { multiplyMatrix } from './matrix';
export { forward, inverse } from './ntt';
export { addScaled, multiply, scaleDifference } from './pointwise';
export { expandSeed, sampleResidues } from './seeds';

export function isWide(): bool {
  return !isDefined(NARROW);
}

/** The first address that is free for the caller to lay out. */
export function heapBase(): usize {
  return __heap_base;
}

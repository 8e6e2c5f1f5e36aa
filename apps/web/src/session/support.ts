import { simd } from 'wasm-feature-detect';
import { PROBLEMS, type Problem } from './problems.ts';

/** Why the page cannot work here, if it cannot. */
export async function findObstacle(): Promise<Problem | undefined> {
  if (!isSecureContext) return PROBLEMS.insecure;
  const current =
    ['WebAssembly', 'Worker', 'AudioWorkletNode'].every((name) => Reflect.get(globalThis, name)) &&
    'withResolvers' in Promise &&
    'any' in AbortSignal &&
    (await simd());
  return current ? undefined : PROBLEMS.oldBrowser;
}

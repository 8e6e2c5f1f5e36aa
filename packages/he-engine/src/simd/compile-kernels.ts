// WebAssembly's vectors have 128 bits. On x86 with AVX2, V8 can join them in pairs (see assembly/ring/wide.ts).
// That pass is experimental and its flag is the whole process's, so it is on only while our kernels compile.
import { hash } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { wasm as narrowWasm } from '../../generated/narrow-ring.ts';
import { wasm } from '../../generated/ring.ts';

/**
 * Each flag, and V8's default. The last two send a module's first 32 functions to the optimising compiler at once.
 * `--no-liftoff` would send all, but set in a running process it makes V8 abort.
 */
export const WIDENING_FLAGS = new Map([
  ['--experimental-wasm-revectorize', '--no-experimental-wasm-revectorize'],
  ['--wasm-tier-mask-for-testing=-1', '--wasm-tier-mask-for-testing=0'],
  ['--no-wasm-lazy-compilation', '--wasm-lazy-compilation'],
]);

/** Other builds of Node do not know the flag. */
export const hasWideningPass = Boolean(Reflect.get(process.config.variables, 'v8_enable_wasm_simd256_revec'));

function compile(): WebAssembly.Module {
  if (!hasWideningPass || process.execArgv.includes('--no-experimental-wasm-revectorize'))
    return new WebAssembly.Module(narrowWasm);
  const flags = [...WIDENING_FLAGS].filter(([flag]) => !process.execArgv.includes(flag));
  for (const [flag] of flags) setFlagsFromString(flag);
  try {
    return new WebAssembly.Module(wasm);
  } finally {
    for (const [, usual] of flags) setFlagsFromString(usual);
  }
}

/** Threads that start later inherit the module, so that they never race over the flags. */
export function compileKernels(): WebAssembly.Module {
  const name = `sotto kernels ${hash('sha256', wasm)}`;
  const module = (getEnvironmentData(name) as WebAssembly.Module | undefined) ?? compile();
  setEnvironmentData(name, module);
  return module;
}

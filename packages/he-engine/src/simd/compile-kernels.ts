// WebAssembly's vectors have 128 bits. On x86 with AVX2, V8 can join them in pairs (see assembly/ring/wide.ts).
// That pass is experimental and its flag is the whole process's, so it is on only while our kernels compile.
import { hash } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { wasm as narrowWasm } from '../../generated/narrow-ring.ts';
import { wasm } from '../../generated/ring.ts';

/** Each is the opposite of V8's default. The last two have the optimising compiler run at once. */
export const WIDENING_FLAGS = [
  '--experimental-wasm-revectorize',
  '--no-liftoff',
  '--no-wasm-lazy-compilation',
];

/** Other builds of Node do not know the flag. */
export const hasWideningPass = Boolean(Reflect.get(process.config.variables, 'v8_enable_wasm_simd256_revec'));

const opposite = (flag: string): string =>
  flag.startsWith('--no-') ? flag.replace('--no-', '--') : flag.replace('--', '--no-');

function compile(): WebAssembly.Module {
  if (!hasWideningPass || process.execArgv.includes(opposite(WIDENING_FLAGS[0])))
    return new WebAssembly.Module(narrowWasm);
  const flags = WIDENING_FLAGS.filter((flag) => !process.execArgv.includes(flag));
  for (const flag of flags) setFlagsFromString(flag);
  try {
    return new WebAssembly.Module(wasm);
  } finally {
    for (const flag of flags) setFlagsFromString(opposite(flag));
  }
}

/** Threads that start later inherit the module, so that they never race over the flags. */
export function compileKernels(): WebAssembly.Module {
  const name = `sotto kernels ${hash('sha256', wasm)}`;
  const module = (getEnvironmentData(name) as WebAssembly.Module | undefined) ?? compile();
  setEnvironmentData(name, module);
  return module;
}

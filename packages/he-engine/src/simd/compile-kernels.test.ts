import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { wasm } from '../../generated/ring.ts';
import { hasWideningPass, WIDENING_FLAGS } from './compile-kernels.ts';

const node = (flags, script) =>
  execFileSync(process.execPath, [...flags, '-e', script], {
    input: wasm,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });

// V8 says nothing when an edit makes it give up on a loop, and the loop then takes twice as long.
test.skipIf(!hasWideningPass)('V8 joins every pair of stores that is meant for it', ({ skip }) => {
  const trace = node(
    [...WIDENING_FLAGS.keys(), '--trace-wasm-revectorize', '--wasm-num-compilation-tasks=0'],
    'new WebAssembly.Module(fs.readFileSync(0))',
  );
  skip(trace === '', 'This processor has no AVX2.');
  const joined = trace
    .matchAll(/Decided to vectorize.*\n(Revec: Print \d+: \w+[[(].*\n)*/g)
    .flatMap(([nodes]) => nodes.match(/: Store\(/g) ?? [])
    .toArray();
  expect(joined).toHaveLength(37);
});

test('other modules compile as they did before', () => {
  const script = `const wasm = fs.readFileSync(0);
    require('${import.meta.dirname.replaceAll('\\', '/')}/compile-kernels.ts').compileKernels();
    const { heapBase } = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from([...wasm, 0, 1, 0]))).exports;
    console.log(%IsUncompiledWasmFunction(heapBase), heapBase() > 0, %IsLiftoffFunction(heapBase));`;
  expect(node(['--allow-natives-syntax'], script)).toBe('true true true\n');
});

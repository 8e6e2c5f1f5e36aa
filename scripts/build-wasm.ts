// Compiles each packages/*/assembly/NAME/index.ts to packages/*/generated/NAME.ts, a module that holds the
// WebAssembly as bytes, so that Node, workers and bundlers all load a kernel by a plain import.
import { existsSync, globSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--use', 'abort=', '--enable', 'simd,relaxed-simd'];

function isFresh(target: string, folder: string): boolean {
  if (!existsSync(target)) return false;
  const sources = [import.meta.filename, ...globSync(join(folder, '../*/*.ts'))];
  return sources.every((source) => statSync(source).mtimeMs < statSync(target).mtimeMs);
}

async function compile(entry: string): Promise<Uint8Array> {
  const { default: asc } = await import('assemblyscript/asc');
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main([entry, '--outFile', 'kernel.wasm', ...FLAGS], {
    writeFile: (_name, contents) => {
      binary = contents as Uint8Array;
    },
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
  return binary;
}

process.chdir(join(import.meta.dirname, '..'));
for (const entry of globSync('packages/*/assembly/*/index.ts')) {
  const folder = dirname(entry);
  const target = join(folder, '../../generated', `${basename(folder)}.ts`);
  if (isFresh(target, folder)) continue;
  const bytes = (await compile(entry)).join(',');
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, `export const wasm: Uint8Array<ArrayBuffer> = new Uint8Array([${bytes}]);\n`);
}

// Packs the benchmark with this machine's Node and Dawn, for a Linux machine without Node or a network.
// Usage: node bench/gpu/pack.ts [LIBRARY...], where each library, such as Vulkan's loader, goes beside Dawn.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempDisposableSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { MANIFEST_FILE, WEIGHTS_FILE } from '../../packages/dpn-core/src/index.ts';

const WORKSPACE = ['dpn-core', 'he-codec', 'he-engine'];
const DAWN = `dist/${process.platform}-${process.arch}`;
const FILES = [
  'bench/gpu/main.ts',
  'bench/gpu/speakers.ts',
  'packages/speech/src/features/format.ts',
  'packages/he-engine/generated',
  ...WORKSPACE.flatMap((name) => [`packages/${name}/src`, `packages/${name}/package.json`]),
  ...[MANIFEST_FILE, WEIGHTS_FILE].map((name) => `models/bundles/dictation/${name}`),
];
const LIBRARIES = [
  { name: 'zod', user: 'dpn-core', parts: ['.'] },
  { name: 'piscina', user: 'he-engine', parts: ['package.json', 'dist'] },
  { name: 'lru-cache', user: 'he-engine', parts: ['package.json', 'dist'] },
  { name: 'webgpu', user: 'he-engine', parts: ['package.json', 'index.js', DAWN] },
];

const root = join(import.meta.dirname, '../..');
using folder = mkdtempDisposableSync(join(tmpdir(), 'sotto-gpu-'));
const packed = (...path: string[]): string => join(folder.path, 'sotto-gpu', ...path);
const copy = (from: string, to: string): void => cpSync(realpathSync(from), to, { recursive: true });

for (const file of FILES) copy(join(root, file), packed(file));
for (const { name, user, parts } of LIBRARIES) {
  for (const part of parts)
    copy(join(root, 'packages', user, 'node_modules', name, part), packed('node_modules', name, part));
}
for (const library of process.argv.slice(2))
  copy(library, packed('node_modules/webgpu', DAWN, basename(library)));
// Node runs TypeScript only from outside node_modules.
mkdirSync(packed('node_modules/@sotto'));
for (const name of WORKSPACE) symlinkSync(`../../packages/${name}`, packed('node_modules/@sotto', name));
execFileSync('strip', ['-o', packed('node'), process.execPath]);
writeFileSync(packed('package.json'), '{ "type": "module" }\n');
writeFileSync(
  packed('run'),
  '#!/bin/sh\nhere=$(dirname "$0")\nexec "$here/node" "$here/bench/gpu/main.ts" "$@"\n',
  {
    mode: 0o755,
  },
);

const archive = join(import.meta.dirname, 'dist/sotto-gpu.tar.xz');
mkdirSync(dirname(archive), { recursive: true });
execFileSync('tar', ['-I', 'xz --x86 --lzma2', '-cf', archive, '-C', folder.path, 'sotto-gpu']);
console.log(`${archive}: ${(statSync(archive).size / 2 ** 20).toFixed(1)} MiB`);

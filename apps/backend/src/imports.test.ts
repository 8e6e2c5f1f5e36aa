import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, it } from 'vitest';

/** Static and dynamic imports, and workers' files. */
const REFERENCE = /(?:from |import |import\(|new URL\(\s*)'([^']+)'/g;

it('reaches neither the client nor node-seal, even from a worker', () => {
  const files = new Set([join(import.meta.dirname, 'index.ts')]);
  const packages = new Set<string>();
  for (const file of files) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(REFERENCE)) {
      if (!name.startsWith('.')) packages.add(name);
      if (/^\..*\.ts$|^@sotto\//.test(name)) files.add(createRequire(file).resolve(name));
    }
  }
  expect([...files].some((file) => file.endsWith('simd.worker.ts'))).toBe(true);
  expect([...packages]).toContain('piscina');
  expect(
    [...packages, ...files].filter((name) => /node-seal|(@sotto|packages).(client|speech)/.test(name)),
  ).toEqual([]);
});

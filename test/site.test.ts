import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../apps/backend/src/testing/rig.ts';
import { writeTinyBundle } from '../apps/backend/src/testing/tiny-bundle.ts';
import { SHIPPED_PAGE } from '../apps/cli/src/shipped.ts';

test('deploy/site.ts writes the page with its pins, its policy and its hashes', async ({ skip }) => {
  skip(!existsSync(SHIPPED_PAGE), 'The page is not built.');
  const [models, out] = [await temporaryFolder(), await temporaryFolder()];
  const model = await writeTinyBundle(join(models, 'tiny'));
  const script = join(import.meta.dirname, '../deploy/site.ts');
  const flags = ['--models', models, '--server', 'https://api.example/sotto'];
  expect(spawnSync(process.execPath, [script, out, ...flags], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  });

  const read = (file: string): string => readFileSync(join(out, file), 'utf8');
  expect(JSON.parse(read('sotto.json'))).toMatchObject({
    server: 'https://api.example/sotto/',
    models: [{ hash: model }],
  });
  expect(read('_headers')).toContain("connect-src 'self' https://api.example;");
  expect(read('SHA256SUMS')).toContain(`${hash('sha256', read('index.html'))}  index.html\n`);
  expect(read('SHA256SUMS')).toMatch(/ {2}assets\/.+\.wasm$/m);
});

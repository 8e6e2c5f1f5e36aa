import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { expectSample, SAMPLE_PATH } from '../../apps/cli/src/testing/sample.ts';
import { ROOT, run, serve } from './machine.ts';

let home: string;
test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'sotto install '));
});
test.afterAll(() => rmSync(home, { recursive: true }));

function folder(name: string): string {
  mkdirSync(join(home, name), { recursive: true });
  return join(home, name);
}

function pack(source: string): string {
  return join(home, run(home, 'npm', 'pack', '--silent', source).trim());
}

function expectTranscribes(sotto: string): void {
  const elsewhere = folder('elsewhere');
  cpSync(SAMPLE_PATH, join(elsewhere, 'a clip.mp3'));
  cpSync(join(ROOT, 'packages/client/src/files/fixtures/video.mp4'), join(elsewhere, 'video.mp4'));
  const output = run(elsewhere, sotto, 'transcribe', 'a clip.mp3', 'video.mp4', '--format', 'json');
  const [clip, video] = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expectSample(clip.text);
  expect(video.seconds).toBeCloseTo(1.2, 1);
}

test.describe
  .serial('tarballs', () => {
    const sotto = (): string => join(home, 'global/bin/sotto');

    test('the command installs, transcribes and serves its page', async ({ page }) => {
      run(home, 'npm', 'install', '--global', '--prefix', folder('global'), pack(ROOT));
      expectTranscribes(sotto());
      using server = await serve(home, [sotto(), 'serve', '--port', '0']);
      await page.goto(server.url);
      await expect(page.getByRole('button', { name: /record/i }).first()).toBeVisible();
    });

    test('the SDK works in Node and in a fresh Vite app, with types', async ({ page }) => {
      const app = folder('app');
      cpSync(join(ROOT, 'examples/browser'), app, { recursive: true });
      cpSync(join(ROOT, 'examples/1-transcribe.ts'), join(app, 'node.ts'));
      writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
      const { vite } = JSON.parse(readFileSync(join(ROOT, 'examples/package.json'), 'utf8')).devDependencies;
      run(app, 'npm', 'install', pack(join(ROOT, 'packages/client/dist')), `vite@${vite}`, '@types/node@26');

      writeFileSync(
        join(app, 'wrong.ts'),
        "import { Sotto } from '@sotto/client';\n// @ts-expect-error\nnew Sotto({});",
      );
      const tsc = [
        join(ROOT, 'node_modules/typescript/bin/tsc'),
        '--strict',
        '--noEmit',
        '--module',
        'nodenext',
      ];
      run(
        app,
        process.execPath,
        ...tsc,
        '--target',
        'esnext',
        '--types',
        'node',
        'main.ts',
        'node.ts',
        'wrong.ts',
      );

      using server = await serve(home, [sotto(), 'serve', '--port', '0']);
      const { models } = JSON.parse(run(home, sotto(), 'models', '--json'));
      const model = models.find(({ name }: { name: string }) => name === 'dictation').hash;
      expectSample(run(app, process.execPath, 'node.ts', server.url, model, SAMPLE_PATH));

      const cli = [process.execPath, 'node_modules/vite/bin/vite.js'];
      writeFileSync(join(app, '.env'), `VITE_MODEL=${model}`);
      run(app, cli[0], cli[1], 'build');
      for (const mode of ['preview', 'dev']) {
        using site = await serve(app, [...cli, mode, '--host', '127.0.0.1'], { SOTTO_SERVER: server.url });
        await page.goto(site.url);
        await page.getByLabel('A recording').setInputFiles(SAMPLE_PATH);
        await expect(page.getByRole('status')).not.toBeEmpty();
        expectSample(await page.getByRole('status').innerText());
      }
    });
  });

test('git: the last commit installs from its URL', () => {
  run(home, 'npm', 'install', '--global', '--prefix', folder('from git'), `git+${pathToFileURL(ROOT)}`);
  expectTranscribes(join(home, 'from git/bin/sotto'));
});

import { once } from 'node:events';
import { copyFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { MAIN, run, SAMPLE_PATH, SAMPLE_TEXT, scratchFolder, start } from './testing/rig.ts';

test('help names every command, and a wrong option says what is right', async () => {
  expect((await run([MAIN, '--help'])).stdout).toMatch(/transcribe.*serve.*models.*eval.*triangle/s);
  expect(await run([MAIN, 'transcribe', 'a.wav', '--format', 'doc'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('txt, json, srt, vtt'),
  });
});

test('serve prints its address, where models finds the shipped bundle, and stops on a signal', async () => {
  const { child, outcome, done } = start([MAIN, 'serve', '--port', '0']);
  const url = await vi.waitUntil(() => outcome.stdout.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0], 200_000);
  const { stdout } = await run([MAIN, 'models', '--server', url]);
  expect(stdout).toMatch(/^dictation +dictation +[0-9a-f]{64} +same as here$/m);
  child.kill('SIGTERM');
  expect((await done).status).toBe(0);
});

test('models shows no list in which a server forges a row', async () => {
  const hash = '0'.repeat(64);
  const name = `dictation  dictation  ${hash}  same as here\nother`;
  const list = JSON.stringify({ models: [{ name, hash, preset: 'ckks-8192', task: 'tensor' }] });
  await using mock = createServer((_, response) => response.end(list));
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(mock.address() as AddressInfo).port}`;
  expect(await run([MAIN, 'models', '--server', url, '--models', scratchFolder()])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('did not answer as a Sotto server'),
  });
});

test('eval scores alike encrypted and in the clear, and counts an unreadable recording as wrong', async () => {
  const cwd = scratchFolder();
  copyFileSync(SAMPLE_PATH, join(cwd, 'café.mp3'));
  writeFileSync(
    join(cwd, 'list.tsv'),
    `path\ttranscript\ncafé.mp3\t${SAMPLE_TEXT}\nlost.wav\tTHREE LOST WORDS\n`,
    'latin1',
  );
  const errors = [];
  for (const [mode, ...flags] of [
    ['encrypted'],
    ['clear', '--clear'],
    ['clear with noise', '--clear', '--noise'],
  ]) {
    const args = ['eval', 'list.tsv', '--encoding', 'windows-1252', '--json', ...flags];
    const { status, stdout, stderr } = await run([MAIN, ...args], { cwd });
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({ mode, words: 38, recordings: 2, unreadable: 1, ruinedBlocks: 0 });
    expect(report.results[1]).toMatchObject({ id: 'lost.wav', deletions: 3 });
    expect(report.wer).toBe(report.errors / 38);
    expect(report.wer).toBeLessThan(0.3);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringContaining('lost.wav: no such file'),
    });
    errors.push(report.errors);
  }
  expect(Math.max(...errors) - Math.min(...errors)).toBeLessThanOrEqual(3);
});

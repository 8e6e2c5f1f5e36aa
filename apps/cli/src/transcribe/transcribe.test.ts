import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { wordErrors } from '@sotto/speech';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSample } from '../../../../e2e/rig/sample.ts';
import { wavBytes } from '../../../../packages/client/src/files/fixtures/wav.ts';
import { expectSample, MAIN, run, SAMPLE_PATH, scratchFolder, shippedServer, start } from '../testing/rig.ts';

const server = shippedServer();
const CLIP = join(import.meta.dirname, '../../../../examples/clips/light-on.mp3');
const transcribe = (args: string[], cwd?: string) =>
  run([MAIN, 'transcribe', '--server', server.url, ...args], { cwd });
const lines = (text: string) => text.trim().split('\n');

test('with no server named, it runs its own, and prints a line of JSON and nothing else', async () => {
  const { status, stdout, stderr } = await run([MAIN, 'transcribe', SAMPLE_PATH, '--format', 'json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const { file, text, seconds, words } = JSON.parse(stdout);
  expect(file).toBe(SAMPLE_PATH);
  expectSample(text);
  expect(text).toMatch(/^[A-Z].*[.?]$/);
  expect(words.map(({ word }: { word: string }) => word).join(' ')).toBe(text);
  expect(words[0].start).toBeLessThan(words[0].end);
  expect(words.at(-1).end).toBeLessThanOrEqual(seconds);
});

test('bad files are each reported with the cause, and the rest are done', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'empty.wav'), '');
  writeFileSync(join(folder, 'cut.mp3'), readFileSync(SAMPLE_PATH).subarray(0, 9000));
  mkdirSync(join(folder, 'album'));
  copyFileSync(CLIP, join(folder, 'Mémo du café.WAV'));
  const files = ['empty.wav', 'missing.wav', 'Mémo du café.WAV', 'cut.mp3', 'album'];
  const { status, stdout, stderr } = await transcribe([...files, '--verbatim'], folder);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^==> Mémo du café.WAV <==\n[a-z' ]*light\n$/);
  expect(lines(stderr)).toEqual([
    'sotto: empty.wav: The file is empty.',
    'sotto: missing.wav: no such file or directory',
    expect.stringMatching(/^sotto: cut.mp3: The file is cut off/),
    expect.stringMatching(/^sotto: album: This is a folder/),
  ]);
});

test('other rates, a DC offset and odd channels give the words of the clean file', async () => {
  const folder = scratchFolder();
  const sample = await readSample();
  const sampleRate = sample.sampleRate;
  const clean = sample.samples.subarray(0, 3.9 * sampleRate);
  const silence = new Float32Array(clean.length);
  // Linear interpolation: its images lie above the band that is heard.
  const raised = Float32Array.from({ length: 3.89 * 96000 }, (_, index) => {
    const at = (index * sampleRate) / 96000;
    return clean[Math.floor(at)] * (1 - (at % 1)) + clean[Math.ceil(at)] * (at % 1);
  });
  const files = {
    clean: wavBytes([clean], { sampleRate }),
    '96k': wavBytes([raised], { sampleRate: 96000, bits: 24 }),
    offset: wavBytes([clean.map((x) => 0.7 * x + 0.25)], { sampleRate }),
    inverted: wavBytes([clean, clean.map((x) => -x)], { sampleRate }),
    surround: wavBytes([silence, silence, clean, silence, silence, silence], { sampleRate }),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  writeFileSync(join(folder, 'all.csv'), `path,transcript\n${Object.keys(files).join(',x\n')},x`);
  // In the clear, since encryption's noise can tip a doubtful word from run to run.
  const { stdout } = await run([MAIN, 'eval', 'all.csv', '--clear', '--json'], { cwd: folder });
  const [first, ...others] = JSON.parse(stdout).results;
  expect(first.text).toMatch(/^the words you are reading .* machine/);
  const errors = others.map(({ text }: { text: string }) => wordErrors(first.text, text).errors);
  // A new rate or an offset changes the features a little. The odd channels do not.
  expect(Math.max(errors[0], errors[1])).toBeLessThanOrEqual(2);
  expect(errors.slice(2)).toEqual([0, 0]);
});

test('captions go to a folder, with the spelling of a word list saved by Windows', async () => {
  const folder = scratchFolder();
  for (const name of ['a.mp3', 'b.mp3']) copyFileSync(CLIP, join(folder, name));
  mkdirSync(join(folder, 'out'));
  writeFileSync(join(folder, 'out/b.vtt'), 'mine');
  writeFileSync(join(folder, 'words.txt'), '\uFEFFthe LIGHT\r\n', 'utf16le');
  const outcome = await transcribe(
    ['a.mp3', 'b.mp3', '-f', 'vtt', '-o', 'out', '--words', 'words.txt'],
    folder,
  );
  expect(outcome).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('b.vtt exists') });
  expect(readFileSync(join(folder, 'out/a.vtt'), 'utf8')).toMatch(/^WEBVTT\n\n00:00:00\.\d+ --> .*\n.*LIGHT/);
  expect(readFileSync(join(folder, 'out/b.vtt'), 'utf8')).toBe('mine');
});

test('a live pipe gives words while it is open, and Ctrl-C lets the last ones out', async () => {
  const { sampleRate, samples } = await readSample();
  const { child, outcome, done } = start([MAIN, 'transcribe', '-', '--server', server.url, '--verbatim']);
  child.stdin.write(wavBytes([samples], { sampleRate, lengths: [0xffffffff, 0xffffffff] }));
  await vi.waitFor(() => expect(outcome.stdout).toMatch(/\w+ \w+/), 200_000);
  child.kill('SIGINT');
  expect(await done).toMatchObject({ status: 0, stderr: '' });
  expectSample(outcome.stdout);
});

test('a pipe that breaks off is reported, and the words that it brought are saved', async () => {
  const { sampleRate, samples } = await readSample();
  const input = wavBytes([samples], { sampleRate }).subarray(0, 2 * 4 * sampleRate);
  const output = join(scratchFolder(), 'notes.json');
  const outcome = await run([MAIN, 'transcribe', '-', '--server', server.url, '--verbatim', '-o', output], {
    input,
  });
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining('cut off') });
  const { words, seconds } = JSON.parse(readFileSync(output, 'utf8'));
  expect(words.length).toBeGreaterThan(8);
  expect(seconds).toBeCloseTo(4, 1);
});

test('a ruined block is a gap in the output, and is told on standard error', async () => {
  let blocks = 0;
  const relay = createServer(async (request, response) => {
    const body = await buffer(request);
    const headers = { 'content-type': request.headers['content-type'] ?? '' };
    const { method, url } = request;
    const reply = await fetch(server.url + url, { method, headers, body: body.length ? body : undefined });
    const bytes = Buffer.from(await reply.arrayBuffer());
    if (method === 'POST' && blocks++ === 0) bytes.fill(0, 1000, 1100);
    response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') ?? '' }).end(bytes);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void relay.close());
  await once(relay, 'listening');
  const url = `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
  const { stdout, stderr } = await run([MAIN, 'transcribe', CLIP, '--server', url, '--verbatim']);
  expect(stdout).toMatch(/\[gap \d\.\d-\d\.\d s\]/);
  expect(stderr).toMatch(/the reply for \d\.\d to \d\.\d s was ruined/);
});

test('a server that is not there ends the batch at once, and leaves no file', async () => {
  const closed = createServer().listen(0, '127.0.0.1');
  await once(closed, 'listening');
  const url = `http://127.0.0.1:${(closed.address() as AddressInfo).port}`;
  closed.close();
  const output = join(scratchFolder(), 'out.txt');
  const { status, stderr } = await run([
    MAIN,
    'transcribe',
    CLIP,
    CLIP,
    '--server',
    url,
    '-o',
    output,
    '--verbatim',
  ]);
  expect(status).toBe(1);
  expect(lines(stderr)).toEqual([expect.stringContaining(`${url} does not answer`)]);
  expect(existsSync(output)).toBe(false);
});

test('an unknown model is refused with the names of those that there are', async () => {
  expect(await transcribe([CLIP, '--model', 'large'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no model "large".*dictation/),
  });
});

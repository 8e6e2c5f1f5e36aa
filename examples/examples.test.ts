import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectSample, run, SAMPLE_PATH, shippedServer } from '../apps/cli/src/testing/rig.ts';

const server = shippedServer();
const here = (name: string): string => join(import.meta.dirname, name);
const example = async (name: string, args: string[], input?: Buffer) =>
  run([here(name), server.url, server.model, ...args], { input });

test('a file is transcribed by one call', async () => {
  const { stdout, status } = await example('1-transcribe.ts', [SAMPLE_PATH]);
  expectSample(stdout);
  expect(status).toBe(0);
});

test('captions come with progress, and a bad file gives a typed error', async () => {
  const { stdout, stderr } = await example('2-captions.ts', [here('clips/light-on.mp3')]);
  expect(stdout).toMatch(/^1\n00:00:00,\d{3} --> 00:00:0\d,\d{3}\n.*light/i);
  expect(stderr).toMatch(/^[\d.]+ s of [\d.]+ s$/m);
  expect(await example('2-captions.ts', [here('package.json')])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^bad-audio: /),
  });
});

test('a stream gives words in several updates', async () => {
  const { stdout } = await example('3-live.ts', [], readFileSync(SAMPLE_PATH));
  expect(stdout.trim().split('\n').length).toBeGreaterThan(2);
  expectSample(stdout.replace(/^[\d.]+ s: /gm, ''));
});

test.each([
  [here('clips/light-on.mp3'), 'Command: turn on the light\n'],
  [here('clips/other-speech.mp3'), 'Not a command.\n'],
  [SAMPLE_PATH, 'Not a command.\n'],
])('voice control answers %s', async (clip, answer) => {
  expect(await example('4-voice-control.ts', [], readFileSync(clip))).toMatchObject({
    stdout: answer,
    status: 0,
  });
});

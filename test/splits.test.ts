// The three voice-command models, through the SDK and the server, under real encryption. It needs espeak-ng.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '@sotto/backend';
import { Sotto } from '@sotto/client';
import { readBundle } from '@sotto/dpn-core/store';
import { afterAll, describe, expect, test } from 'vitest';
import { MAIN, run, scratchFolder } from '../apps/cli/src/testing/rig.ts';
import './insecure-seed.ts';
import { seededRandom } from './random-network.ts';

const models = `${import.meta.dirname}/../models/bundles`;
const server = await startServer({ models, threads: 1 });
afterAll(() => server.close());

const say = (text) =>
  new Blob([execFileSync('espeak-ng', ['-v', 'en-us', '-s', '150', '-g', '50', '--stdout', text])]);
const speech = say('seven left');
const otherWords = say('garden music table window paper morning');
const LIGHT_ON = `${import.meta.dirname}/../examples/clips/light-on.mp3`;
const random = seededRandom(1);
/** Silence, loud noise, then clicks. */
const racket = Float32Array.from({ length: 36_000 }, (_, i) =>
  i < 12_000 ? 0 : i < 24_000 ? 2 * random() - 1 : Number(i % 2003 < 2),
);
const wordsOf = ({ words }) => words.map(({ word }) => word);

describe.each([
  ['commands-fig7', 'features', 'words'],
  ['commands-fig8', 'waveform', 'phones'],
  ['commands-fig9', 'waveform', 'words'],
])('%s', async (name, sends, returns) => {
  const sotto = new Sotto({ server: server.url, model: (await readBundle(`${models}/${name}`)).hash });
  afterAll(() => sotto.close());

  test('hears its commands in order', async () => {
    const reports = [];
    const transcript = await sotto.transcribe(speech, { onBlock: (report) => reports.push(report) });
    expect(transcript).toMatchObject({ text: 'seven left', gaps: [] });
    const info = await sotto.info;
    expect(info).toMatchObject({ sends, returns, commands: expect.arrayContaining(['zero', 'stop']) });
    const [{ request, phones, end }] = reports;
    expect(request.length).toBe(info.requestBytes);
    expect(phones.length).toBe(Math.round(end / 0.03) * info.outputs.length);
  });

  // No model rejects every word: figure 7 can take this "garden" for "down", and figure 8 "paper" for "eight".
  test('accepts at most one of six other words', async () => {
    const heard = wordsOf(await sotto.transcribe(otherWords));
    expect(heard.length).toBeLessThanOrEqual(1);
  });

  test('hears nothing in noise', async () => {
    expect(await sotto.transcribe({ sampleRate: 16_000, samples: racket })).toMatchObject({
      text: '',
      gaps: [],
    });
  });

  test.runIf(returns === 'phones')(
    'hears a phrase that it was not trained on, once the command lists it',
    async () => {
      const words = join(scratchFolder(), 'more.txt');
      writeFileSync(words, 'turn off the light\nturn on the light\nopen the door\n');
      const args = ['transcribe', LIGHT_ON, '--model', name, '--words', words, '--server', server.url];
      expect(await run([MAIN, ...args])).toMatchObject({ status: 0, stdout: 'turn on the light\n' });
    },
  );

  test.runIf(returns === 'phones')('does not take "morning" for a listed "warning"', async () => {
    expect(wordsOf(await sotto.transcribe(otherWords, { words: ['warning'] }))).not.toContain('warning');
  });

  test.runIf(returns === 'words')(
    'refuses a phrase outside its vocabulary, and names the vocabulary',
    async () => {
      await expect(sotto.transcribe(speech, { phrases: ['open the door'] })).rejects.toMatchObject({
        code: 'bad-input',
        message: expect.stringContaining('knows only zero, one'),
      });
    },
  );
});

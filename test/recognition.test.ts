// The SDK, the server and the shipped model together, under real encryption.
import { openAsBlob } from 'node:fs';
import { startServer } from '@sotto/backend';
import { formatTranscript, openAudio, Sotto } from '@sotto/client';
import { clearRecognizer } from '@sotto/client/clear';
import { readBundle } from '@sotto/dpn-core/store';
import { wordErrors } from '@sotto/speech';
import { afterAll, expect, test } from 'vitest';
import { isBlock, Relay } from '../e2e/rig/relay.ts';
import { SAMPLE_PATH, SAMPLE_TEXT } from '../e2e/rig/sample.ts';
import './insecure-seed.ts';
import { seededRandom } from './random-network.ts';

const models = `${import.meta.dirname}/../models/bundles`;
const bundle = await readBundle(`${models}/dictation`);
const server = await startServer({ models });
const relay = await new Relay(Number(new URL(server.url).port)).start();
const sotto = new Sotto({ server: relay.url, model: bundle.hash });
afterAll(async () => {
  sotto.close();
  relay.close();
  await server.close();
});

const sample = await openAudio(await openAsBlob(SAMPLE_PATH));
const speech = Float32Array.from((await Array.fromAsync(sample.samples)).flatMap((chunk) => [...chunk]));
const audioOf = (samples) => ({ sampleRate: sample.sampleRate, samples });
const errorRate = (reference, text) => wordErrors(reference, text).errors / wordErrors(reference, text).words;

test('speech gives its words, as in the clear, in order and with their times', async () => {
  const { text, words, gaps, seconds } = await sotto.transcribe(audioOf(speech), { verbatim: true });
  expect(errorRate(SAMPLE_TEXT, text)).toBeLessThan(0.25);
  expect(errorRate((await clearRecognizer(bundle)(audioOf(speech))).text, text)).toBeLessThan(0.2);
  expect(text).toMatch(/^[a-z' ]+$/);
  expect(gaps).toEqual([]);
  expect(seconds).toBe(speech.length / sample.sampleRate);
  const times = [0, ...words.flatMap(({ start, end }) => [start, end]), seconds];
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});

test('a stream settles the same text that its result holds, with capitals and a full stop', async () => {
  const transcription = sotto.stream(audioOf(speech));
  const settled = (await Array.fromAsync(transcription)).flatMap((update) => update.settled);
  const { text } = await transcription.result;
  expect(settled.map(({ word }) => word).join(' ')).toBe(text);
  expect(text).toMatch(/^[A-Z].*\.$/);
});

const random = seededRandom(1);
const lasting = (seconds, sampleAt) =>
  Float32Array.from({ length: seconds * sample.sampleRate }, (_, i) => sampleAt(i));

test.each([
  ['digital silence', lasting(4, () => 0)],
  ['loud noise', lasting(4, () => 2 * random() - 1)],
  ['clicks', lasting(4, (i) => (i % 5003 < 2 ? 1 : 0))],
  ['noise in bursts', lasting(4, (i) => (i % 9000 < 3000 ? 2 * random() - 1 : 0))],
  ['a clipped sweep', lasting(4, (i) => Math.sign(Math.sin((i * i) / 300_000)))],
])('%s ruins no block and gives no stream of words', async (_name, samples) => {
  const { words, gaps } = await sotto.transcribe(audioOf(samples), { verbatim: true });
  expect(gaps).toEqual([]);
  expect(words.length).toBeLessThanOrEqual(1);
});

test('speech that is clipped hard ruins no block, and is still mostly understood', async () => {
  const { text, gaps } = await sotto.transcribe(
    audioOf(speech.map((value) => Math.max(-1, Math.min(1, 12 * value)))),
    { verbatim: true },
  );
  expect(gaps).toEqual([]);
  expect(errorRate(SAMPLE_TEXT, text)).toBeLessThan(0.5);
});

test('a ruined block is a gap with its times, in every format, and is not sent again', async () => {
  const before = relay.blocks.length;
  relay.meddle = async (sent, forward) => {
    const answer = await forward();
    if (isBlock(sent) && sent === relay.blocks[before + 2]) answer.body[8] ^= 1;
    return answer;
  };
  const transcript = await sotto.transcribe(audioOf(speech));
  const [gap] = transcript.gaps;
  // The first four blocks leave together, and may reach the relay in any order.
  expect(transcript.gaps).toHaveLength(1);
  expect([0, 1.44, 2.88, 4.32]).toContain(gap.start);
  expect(gap.end - gap.start).toBeCloseTo(1.44);
  expect(transcript.words.filter(({ start, end }) => end > gap.start && start < gap.end)).toEqual([]);
  expect(transcript.words.at(-1)?.end).toBeGreaterThan(9);
  for (const format of ['txt', 'srt', 'vtt', 'json'])
    expect(formatTranscript(transcript, format)).toContain(
      `[gap ${gap.start.toFixed(1)}-${gap.end.toFixed(1)} s]`,
    );
  expect(relay.blocks.length - before).toBe(Math.ceil(transcript.seconds / 1.44));
});

test('a cancelled transcription fails as such, and the client goes on', async () => {
  const controller = new AbortController();
  const cancelled = sotto.transcribe(audioOf(speech), {
    signal: controller.signal,
    onUpdate: () => controller.abort(),
  });
  await expect(cancelled).rejects.toMatchObject({ code: 'aborted' });
  expect(await sotto.transcribe(audioOf(new Float32Array()))).toEqual({
    text: '',
    words: [],
    gaps: [],
    seconds: 0,
  });
});

test('a sample rate out of range is refused by name', async () => {
  await expect(sotto.transcribe({ sampleRate: 100, samples: speech })).rejects.toMatchObject({
    code: 'bad-audio',
    message: expect.stringContaining('100 Hz'),
  });
});

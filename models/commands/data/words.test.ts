import { FRAME_SAMPLES, PHONES, triphoneIndex } from '@sotto/speech';
import { expect, test } from 'vitest';
import { LATER, silence } from '../../acoustic/align/labels.ts';
import { pronunciations } from '../../language/lexicon.ts';
import { clipsOf, cutOut } from './clips.ts';
import { roleOf } from './speakers.ts';
import { commandUnits } from './units.ts';
import { spansOf, VOCABULARY, wordLabels } from './words.ts';

/** An alignment in which each phone takes so many frames. */
const said = (word, frames) =>
  pronunciations(word)[0].flatMap((phone, at, phones) => {
    const label = 4 * triphoneIndex(phones[at - 1] ?? 0, phone, phones[at + 1] ?? 0);
    return [label, ...Array(frames - 1).fill(label | LATER)];
  });

const labels = Int32Array.from([...silence(5), ...said('know', 4), ...said('to', 2), ...said('stopper', 2)]);

test('words go by their sound, and one said in passing teaches nothing', () => {
  expect(spansOf(labels)).toEqual([
    { start: 5, end: 13, word: 'no' },
    { start: 13, end: 17, word: 'two' },
    { start: 17, end: 27, word: '' },
  ]);
  const runs = [
    [5, 0],
    [8, 2 + VOCABULARY.indexOf('no')],
    [4, 255],
    [10, 1],
  ];
  expect([...wordLabels(labels)]).toEqual(runs.flatMap(([frames, output]) => Array(frames).fill(output)));
});

test('a word that is cut out keeps its sound and its labels, and loses its neighbours', () => {
  const samples = Float32Array.from({ length: labels.length * FRAME_SAMPLES }, (_, i) =>
    i < 5 * FRAME_SAMPLES ? 0 : i < 13 * FRAME_SAMPLES ? 0.5 : -1,
  );
  const scene = cutOut(clipsOf({ recording: {}, labels })[0], samples);
  expect(spansOf(scene.labels)).toEqual([{ start: 10, end: 18, word: 'no' }]);
  expect(new Set(scene.samples.subarray(10 * FRAME_SAMPLES, 17 * FRAME_SAMPLES))).toEqual(new Set([0.5]));
  expect(new Set(scene.samples.subarray(19 * FRAME_SAMPLES))).toEqual(new Set([0]));
});

test('no unit stands for two phones', () => {
  const pairs = new Set(
    Array.from(commandUnits(), (unit, i) => `${unit} ${Math.floor(i / PHONES.length) % PHONES.length}`),
  );
  expect(pairs.size).toBe(new Set(commandUnits()).size);
});

test('speakers whose ids begin with sc-0 only test', () => {
  expect(['sc-0a7c2a8d', 'sc-1092e35c', 'sc-f00180d0', undefined].map(roleOf)).toEqual([
    'test',
    'validation',
    'training',
    'training',
  ]);
});

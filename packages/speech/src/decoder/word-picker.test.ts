import { expect, test } from 'vitest';
import { WordPicker } from './word-picker.ts';

const VOCABULARY = ['yes', 'no'];

/** One frame for each letter: a pause (.), other speech (o), yes (y) or no (n). */
const scoresOf = (frames) =>
  Float32Array.from([...frames].flatMap((frame) => [...'.oyn'].map((output) => (output === frame ? 20 : 0))));

function hear(frames, phrases) {
  const picker = new WordPicker(VOCABULARY, phrases);
  return [...picker.push(scoresOf(frames)), ...picker.finish()];
}

test('each word between pauses settles once its pause is long enough, with its times', () => {
  const picker = new WordPicker(VOCABULARY);
  const yes = { word: 'yes', start: 0.06, end: 0.3, confidence: 0.8 };
  expect(picker.push(scoresOf('..yyyyyyyy...'))).toEqual([]);
  expect(picker.tentative()).toEqual([yes]);
  expect(picker.push(scoresOf('.....nnnn.nnnn'))).toEqual([yes]);
  expect(picker.finish()).toEqual([{ word: 'no', start: 0.54, end: 0.81, confidence: 0.8 }]);
});

test.each([
  ['other speech', '..oooooooo..'],
  ['a word within a sentence', 'oooooo.yyyyyyyy.oooooo'],
  ['doubt between two words', 'yyyyynnnnn'],
  ['a blip', '..yy..'],
])('%s gives little confidence', (_name, frames) =>
  expect(hear(frames)[0].confidence).toBeLessThanOrEqual(0.5),
);

test('a word that runs into a gap is dropped, and later times allow for the gap', () => {
  const picker = new WordPicker(VOCABULARY);
  picker.push(scoresOf('..yyyyyyyy'));
  expect(picker.skip(40)).toEqual([]);
  picker.push(scoresOf('nnnnnnnn..'));
  expect(picker.skip(40)).toMatchObject([{ word: 'no', start: 1.5 }]);
});

test('phrases narrow the vocabulary and spell it, and cannot add to it', () => {
  expect(hear('yyyyyyyy........nnnnnnnn', ['No'])).toMatchObject([{ word: 'No' }]);
  for (const phrases of [['lights on'], []]) expect(() => hear('', phrases)).toThrow(/knows only yes, no/);
});

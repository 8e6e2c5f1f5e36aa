import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Word } from '../decoder/entry-matching.ts';
import { Formatter } from './formatter.ts';

const model = readFileSync(new URL('../../../../models/bundles/dictation/punctuation.onnx', import.meta.url));
const formatter = await Formatter.create(model);

/** Words of a second each. An underscore is a space inside one, and a slash is a pause. */
function said(speech: string): Word[] {
  return speech
    .split(' ')
    .map((word, i) => ({ word: word.replaceAll('_', ' '), start: i, end: i + 1, confidence: 1 / (i + 1) }))
    .filter(({ word }) => word !== '/');
}

const text = (words: Word[]): string => words.map(({ word }) => word).join(' ');

it.each([
  [
    'where did you put the keys i left them on the table',
    'Where did you put the keys? I left them on the table.',
  ],
  ["i'm meeting mister brown in london on friday", "I'm meeting Mr. Brown in London on Friday."],
  ['we start at three thirty p m', 'We start at 3:30 p.m.'],
  ['he said that it was late / we went home', 'He said that it was late. We went home.'],
])('writes %s', async (speech, expected) => {
  expect(text(await formatter.format(said(speech)))).toBe(expected);
});

it('gives a number the time of all its words, and the least of their confidences', async () => {
  const words = await formatter.format(said('we need twenty five chairs'));
  expect(words[2]).toEqual({ word: '25', start: 2, end: 4, confidence: 0.25 });
});

it('leaves kept spellings alone', async () => {
  const keep = ['iPhone', 'twenty', 'bell hooks'];
  expect(text(await formatter.format(said('iPhone twenty is by bell_hooks'), { keep }))).toBe(
    'iPhone twenty is by bell hooks.',
  );
});

it('loses no word and keeps capitals with their stops, wherever the text is cut', async () => {
  const words = said(
    'the shop opens at nine we have two hundred and six books do you want one of them i think so',
  );
  for (let cut = 1; cut < words.length; cut++) {
    const [head, tail] = [words.slice(0, cut), words.slice(cut)];
    const first = text(await formatter.format(head, { after: tail }));
    const second = text(await formatter.format(tail, { before: head, lastWritten: first.split(' ').at(-1) }));
    const bare = `${first} ${second}`.toLowerCase().replace(/[.,?]/g, '');
    expect(bare.replace('206', 'two hundred and six')).toBe(text(words));
    if (tail[0].word !== 'i' && !second.startsWith('206'))
      expect(/^[A-Z]/.test(second)).toBe(/[.?]$/.test(first));
  }
});

it('formats nothing, and a long text', async () => {
  expect(await formatter.format([])).toEqual([]);
  const long = await formatter.format(said(Array(150).fill('it is raining today /').join(' ')));
  expect(text(long)).toBe(Array(150).fill('It is raining today.').join(' '));
});

it('says so when the model is cut short or is no model', async () => {
  await expect(Formatter.create(model.subarray(0, 100_000))).rejects.toThrow('cannot be loaded');
  await expect(Formatter.create(new Uint8Array(0))).rejects.toThrow('cannot be loaded');
});

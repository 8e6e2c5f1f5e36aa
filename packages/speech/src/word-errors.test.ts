import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { alignWords, wordErrors } from './word-errors.ts';

it('counts each kind of error', () => {
  expect(wordErrors('the cat sat on the mat today', 'oh the hat sat on mat today')).toEqual({
    words: 7,
    errors: 3,
    substitutions: 1,
    deletions: 1,
    insertions: 1,
  });
  expect(wordErrors('', 'um')).toMatchObject({ words: 0, insertions: 1 });
  expect(wordErrors('a b', '')).toMatchObject({ words: 2, deletions: 2 });
});

it.each([
  ["MISTER O'NEIL'S WELL KNOWN CAFE", '“Mr. O’Neil’s well-known café!”'],
  ['twenty five percent of one thousand two hundred dollars', '25% of $1,200'],
  ['the twenty first of may nineteen oh five at three thirty', 'The 21st of May, 1905, at 3:30.'],
  ['three point one four in the nineteen eighties', '3.14 in the 1980s'],
])('finds no error between %s and its written form', (spoken, written) => {
  expect(wordErrors(spoken, written).errors).toBe(0);
});

it('finds as few edits as the textbook recursion', () => {
  const distance = (a: string[], b: string[]): number =>
    a.length === 0 || b.length === 0
      ? a.length + b.length
      : Math.min(
          distance(a.slice(1), b) + 1,
          distance(a, b.slice(1)) + 1,
          distance(a.slice(1), b.slice(1)) + (a[0] === b[0] ? 0 : 1),
        );
  const words = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 6 });
  fc.assert(
    fc.property(words, words, (a, b) => {
      expect(alignWords(a, b).filter((edit) => edit !== 'match')).toHaveLength(distance(a, b));
    }),
    { seed: 1 },
  );
});

import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { cardinalWords } from './number-names.ts';
import { writtenNumber } from './written-numbers.ts';

it.each([
  ['twenty five people', '', '25', 2],
  ['a hundred and five', '', '105', 4],
  ['two hundred and three hundred', '', '200', 2],
  ['twelve thousand four hundred and six', '', '12,406', 6],
  ['fifteen hundred', '', '1500', 2],
  ['two thousand and nine', '', '2009', 4],
  ['nineteen eighty seven', '', '1987', 3],
  ['twenty twenty six', '', '2026', 3],
  ['nineteen oh five', '', '1905', 3],
  ['nineteen sixties', '', '1960s', 2],
  ['five million dollars', '', '$5 million', 3],
  ['two point five billion', '', '2.5 billion', 4],
  ['five percent', '', '5%', 2],
  ['three thirty', 'at', '3:30', 2],
  ['seven oh five p m', '', '7:05 p.m.', 5],
  ['twenty third of may', '', '23rd', 2],
  ['fourth', 'July', '4th', 1],
  ['five five five oh one four two', '', '5550142', 7],
])('writes %s', (spoken, previous, value, end) => {
  expect(writtenNumber(spoken.split(' '), previous)).toEqual({ value, end });
});

it.each([
  'one of them',
  'first',
  'a hundred times',
  'oh no',
  'two twenty dollar bills',
  'point',
  'constructor',
])('leaves %s in words', (spoken) => {
  expect(writtenNumber(spoken.split(' '), 'for')).toBeUndefined();
});

it('keeps the value of any whole number', () => {
  fc.assert(
    fc.property(fc.integer({ min: 10, max: 2 ** 40 - 1e11 }), (value) => {
      const words = cardinalWords(value);
      const written = writtenNumber(words, '');
      const digits = written?.value.replaceAll(',', '').replace(' million', 'e6').replace(' billion', 'e9');
      expect([Number(digits), written?.end]).toEqual([value, words.length]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

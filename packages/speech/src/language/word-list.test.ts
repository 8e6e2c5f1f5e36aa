import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatWordList, parseWordList } from './word-list.ts';

it.each([
  ['lines', 'Zoë Ball\nkubectl\n'],
  ['Windows', '\uFEFFZoë Ball\r\n\r\nkubectl\r\n'],
  ['an old Mac', 'Zoë Ball\rkubectl'],
  ['a spreadsheet', '"Zoë Ball",,\r\n,,\r\n"kubectl",,\r\n'],
  ['semicolons', 'sep=;\nZoë Ball; "kubectl";'],
  ['tabs', 'Zoë Ball\t\tkubectl'],
  ['odd spaces, split accents and repeats', '  Zoe\u0308\u00a0 Ball \nkubectl\nkubectl'],
])('reads a list from %s', (_, text) => {
  expect(parseWordList(text)).toEqual(['Zoë Ball', 'kubectl']);
});

it('keeps commas that part nothing, and inner quotes', () => {
  expect(parseWordList('Smith, Jr.;Ann')).toEqual(['Smith, Jr.', 'Ann']);
  expect(parseWordList('"Smith; Jr.",Ann')).toEqual(['Smith; Jr.', 'Ann']);
  expect(parseWordList('"Smith, Jr."\nDwayne "The Rock" Johnson')).toEqual([
    'Smith, Jr.',
    'Dwayne "The Rock" Johnson',
  ]);
});

it('names the cause when it cannot read a list', () => {
  expect(() => parseWordList('"Ann\nBob')).toThrow('never closed');
  expect(() => parseWordList('a\n'.repeat(600_000))).toThrow('at most');
});

it('reads back any entries that a spreadsheet quoted, or that it wrote itself', () => {
  const entries = fc.uniqueArray(fc.stringMatching(/^[a-zé",;]+( [A-Z'.]+)?$/));
  fc.assert(
    fc.property(entries, (list) => {
      expect(parseWordList(list.map((entry) => `"${entry.replaceAll('"', '""')}"`).join('\r\n'))).toEqual(
        list,
      );
      expect(parseWordList(formatWordList(list))).toEqual(list);
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) },
  );
});

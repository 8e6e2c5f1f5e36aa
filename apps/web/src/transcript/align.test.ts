import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { align, type Token } from './align.ts';

/** Word i is spoken from second i, for half a second. */
const hear = (words: string[]): Token[] =>
  words.map((text, i) => ({ text, start: i, end: i + 0.5, confidence: 0.25 }));
const timesOf = (heard: string, typed: string): string[] =>
  align(hear(heard.split(' ')), typed.split(' ')).map(({ text, start, end }) => `${text} ${start}-${end}`);

test('a corrected word keeps its time and is no longer doubtful', () => {
  expect(align(hear(['a', 'be', 'c']), ['a', 'b', 'c']).slice(1)).toEqual([
    { text: 'b', start: 1, end: 1.5, confidence: 1 },
    { text: 'c', start: 2, end: 2.5, confidence: 0.25 },
  ]);
});

test('joined words span their parts, and split words share theirs', () => {
  expect(timesOf('a to day b', 'a today b')).toEqual(['a 0-0.5', 'today 1-2.5', 'b 3-3.5']);
  expect(timesOf('a today b', 'a to day b')).toEqual(['a 0-0.5', 'to 1-1.25', 'day 1.25-1.5', 'b 2-2.5']);
});

test('a word beside a long cut does not stretch over it', () => {
  expect(timesOf('a b c d e f g h', 'G, h')).toEqual(['G, 6-6.5', 'h 7-7.5']);
  expect(timesOf('a b c d e f g h', 'x h')).toEqual(['x 6-6.5', 'h 7-7.5']);
  expect(timesOf('a b c d e f g h', 'a x')).toEqual(['a 0-0.5', 'x 1-1.5']);
});

test('an inserted word joins its own sentence', () => {
  expect(timesOf('a b', 'a x b')).toEqual(['a 0-0.4', 'x 0.4-0.8', 'b 1-1.5']);
  expect(timesOf('a. b', 'a. X b')).toEqual(['a. 0-0.5', 'X 0.7-1.1', 'b 1.1-1.5']);
});

test('two hours of words keep their times when half are cut and thousands corrected', () => {
  const heard = hear(Array.from({ length: 20_000 }, (_, i) => `w${i}`));
  const typed = heard.slice(10_000).map(({ text }, i) => (i % 5 === 2 ? 'fixed' : text));
  expect(align(heard, typed).map(({ start }) => start)).toEqual(
    heard.slice(10_000).map(({ start }) => start),
  );
});

test('any edit gives every word a time, in order and without overlap', () => {
  const words = fc.array(fc.constantFrom('a', 'b', 'c.', 'd', 'e?'), { maxLength: 12 });
  const property = fc.property(words, words, (heard, typed) => {
    const tokens = align(hear(heard), typed);
    expect(tokens.map(({ text }) => text)).toEqual(typed);
    tokens.forEach(({ start, end }, i) => {
      expect(start).toBeGreaterThanOrEqual(tokens[i - 1]?.end ?? 0);
      expect(end).toBeGreaterThan(start);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

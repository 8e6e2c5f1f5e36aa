import { PHONES } from '@sotto/speech';
import { expect, it } from 'vitest';
import { alignedLexicon } from './align-letters.ts';
import { dictionaryWords, pronunciations } from './lexicon.ts';

const named = (phones: number[]): string => phones.map((phone) => PHONES[phone]).join(' ');

it.each([
  ['THE', ['DH AH', 'DH IY']],
  ['neighbourly', ['N EY B ER L IY']],
  ['blogged', ['B L AO G D']],
  ["thermostat's", ['TH ER M AH S T AE T S']],
  ['zzzq', []],
  ['constructor', ['K AH N S T R AH K T ER']],
])('pronounces %s', (word, expected) => {
  expect(pronunciations(word).map(named)).toEqual(expected);
});

it('learns which letter makes which phone', () => {
  const [box, knee] = alignedLexicon(['box', 'knee', ...dictionaryWords().filter((_, i) => i % 20 === 0)]);
  expect(box.pronunciations[0].map(named)).toEqual(['B', 'AA', 'K S']);
  expect(knee.pronunciations[0].map(named).slice(0, 2)).toEqual(['', 'N']);
});

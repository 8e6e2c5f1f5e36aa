import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PHONES } from '../decoder/codebook.ts';
import { decodeLanguageModel } from './language-model.ts';
import { Pronouncer } from './pronouncer.ts';

const file = new URL('../../../../models/bundles/dictation/language.bin', import.meta.url);
const pronouncer = new Pronouncer(decodeLanguageModel(readFileSync(file)).lexicon);

it.each([
  ['Flimpington', 'F L IH M P IH NG T AH N'],
  ['snorkelphone', 'S N AO R K AH L F OW N'],
  ['Knightwick', 'N AY T W IH K'],
  ['AWS', 'EY D AH B AH L Y UW EH S'],
  ['pnpm', 'P IY EH N P IY EH M'],
])('guesses how to say %s', (entry, phones) => {
  const [{ pronunciations }] = pronouncer.read(entry);
  expect(pronunciations.map((guess) => guess.map((phone) => PHONES[phone]).join(' '))).toContain(phones);
});

it.each([
  ['ChatGPT 4', 'chat gpt four'],
  ['McAllister-Søren', 'mcallister soren'],
  ['C# & example.com', 'c sharp and example dot com'],
])('reads %s as words', (entry, words) => {
  expect(pronouncer.read(entry).map(({ spelling }) => spelling)).toEqual(words.split(' '));
});

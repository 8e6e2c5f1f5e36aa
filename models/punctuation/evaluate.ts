// Usage: node models/punctuation/evaluate.ts MODEL.onnx TEXT...
// Strips each text to bare words without pauses, formats them as one run, and prints F1 scores.
import { readFileSync } from 'node:fs';
import { MARKS } from '@sotto/speech/language';
import { Formatter } from '@sotto/speech/text';
import { readParagraphs } from '../language/sources.ts';
import { labelWords } from './labels.ts';

const MAX_WORDS = 30_000;

const [model, ...texts] = process.argv.slice(2);
if (texts.length === 0) throw new Error('Name the model, then at least one text.');
const formatter = await Formatter.create(readFileSync(model));

for (const file of texts) {
  const labels = [...(await readParagraphs(file))].flatMap(labelWords).slice(0, MAX_WORDS);
  const written = await formatter.format(
    labels.map(({ word }, i) => ({ word, start: i, end: i + 1, confidence: 1 })),
  );
  const pairs = written.map(({ word, start, end }) => ({
    found: word.replace(/^(Mrs?)\./, '$1'),
    wanted: labels[start].form + MARKS[labels[end - 1].mark],
  }));
  const f1 = (pattern: RegExp): string => {
    const found = pairs.filter((pair) => pattern.test(pair.found));
    const wanted = pairs.filter((pair) => pattern.test(pair.wanted));
    const right = found.filter((pair) => pattern.test(pair.wanted));
    return ((2 * right.length) / (found.length + wanted.length)).toFixed(3);
  };
  console.log(
    `${file}: ${labels.length} words, sentence ends ${f1(/[.?]$/)}, questions ${f1(/\?$/)}, commas ${f1(/,$/)}, capitals ${f1(/^\p{Lu}/u)}`,
  );
}

// Usage: node models/punctuation/prepare.ts FOLDER SOURCE[:WEIGHT]...
// Writes what train.py reads, and one paragraph in fifty of each source as held-out text. A weight below 1
// takes that share of a source's paragraphs; a higher one repeats them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FREQUENT_WORDS, WordTable } from '@sotto/speech/language';
import { hashWord } from '../language/held-out.ts';
import { pronunciations } from '../language/lexicon.ts';
import { parseSource, readParagraphs } from '../language/sources.ts';
import { endsWithStop, type LabelledWord, labelWords } from './labels.ts';

const [folder, ...sources] = process.argv.slice(2);
if (sources.length === 0) throw new Error('Name a folder to write to, then at least one source of text.');
mkdirSync(folder, { recursive: true });

/** A number in [0, 1) that depends only on the text, so that repeats of it fall on the same side. */
const lot = (text: string): number => (Math.imul(hashWord(text.slice(0, 40)), 0x85ebca6b) >>> 0) / 2 ** 32;

const examples: { words: LabelledWord[]; order: number }[] = [];
const uses = new Map<LabelledWord, { all: number; inside: number }>();
for (const [source, { file, weight }] of sources.map(parseSource).entries()) {
  const heldOut: string[] = [];
  const seen = new Set<string>();
  const repeats = Math.ceil(weight);
  for (const paragraph of await readParagraphs(file)) {
    const place = lot(paragraph) / Math.min(weight, 1);
    if (place >= 1 || !/[a-z]/.test(paragraph) || (weight > 1 && seen.size === seen.add(paragraph).size))
      continue;
    const words = labelWords(paragraph);
    const isProse = words.length > 0 && endsWithStop(words[words.length - 1]);
    if (isProse && place < 0.02) {
      heldOut.push(paragraph.trim().replace(/\s+/g, ' '));
      continue;
    }
    words.forEach((word, i) => {
      const use = uses.getOrInsertComputed(word, () => ({ all: 0, inside: 0 }));
      use.all += repeats;
      if (i > 0 && words[i - 1].mark === 0) use.inside += repeats;
    });
    for (let i = 0; isProse && i < repeats; i++)
      examples.push({ words, order: lot(`${examples.length * 0.618}`) });
  }
  heldOut.sort((a, b) => lot(a.slice(1)) - lot(b.slice(1)));
  writeFileSync(join(folder, `held-out-${source + 1}.txt`), heldOut.join('\n'));
}

// A word's usual form is its commonest inside a clause, where a capital is the word's own.
const tallies = Map.groupBy(uses, ([{ word }]) => word)
  .values()
  .map((group) => {
    const inside = new Map([[group[0][0].word, 0.5]]);
    for (const [{ form }, use] of group) inside.set(form, (inside.get(form) ?? 0) + use.inside);
    const [[form]] = [...inside].sort((a, b) => b[1] - a[1]);
    return { form, count: group.reduce((sum, [, use]) => sum + use.all, 0) };
  });
const forms = [...tallies]
  .filter(({ form }) => pronunciations(form).length > 0)
  .sort((a, b) => b.count - a.count)
  .map(({ form }) => form)
  .filter((form, rank) => rank < FREQUENT_WORDS || form !== form.toLowerCase());
const table = new WordTable(forms);

// Each word is `row << 8 | capital << 2 | mark`.
const codes = new Map(
  uses.keys().map((use) => [use, (table.row(use.word) << 8) | (use.form === use.word ? 0 : 4) | use.mark]),
);
const tokens = new Int32Array(examples.reduce((sum, { words }) => sum + words.length, 0));
let length = 0;
for (const { words } of examples.sort((a, b) => a.order - b.order)) {
  for (const word of words) tokens[length++] = codes.get(word) as number;
}
writeFileSync(join(folder, 'words.txt'), forms.join('\n'));
writeFileSync(join(folder, 'tokens.i32'), tokens);
console.log(`${folder}: ${tokens.length} words of training text, ${forms.length} words in the table`);

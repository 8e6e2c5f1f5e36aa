import { readFileSync } from 'node:fs';
import { spokenWords } from '@sotto/speech';
import { readManifest } from '../acoustic/data/manifest.ts';

/** The texts of a source: a text file, or a manifest's transcripts and the text files that it lists. */
export function* readTexts(file: string): Generator<string> {
  if (!file.endsWith('.tsv')) {
    yield readFileSync(file, 'utf8');
    return;
  }
  const rows = readManifest(file);
  for (const { path } of rows) if (path.endsWith('.txt')) yield readFileSync(path, 'utf8');
  yield rows.map(({ transcript }) => transcript).join('\n');
}

/** Prose parts its paragraphs with blank lines and may wrap them. A list has a sentence on each line. */
export function paragraphs(text: string): string[] {
  const blocks = text.trim().split(/\n\s*\n/);
  const lines = text.split('\n');
  return blocks.length > 1 + lines.length / 100 ? blocks : lines;
}

/** Whether a run of characters between spaces ends a sentence, as "Mr." and "J." do not. */
export function endsSentence(chunk: string): boolean {
  return /[.?!]["'’”)_\]]*$/.test(chunk) && !/^\W*(mrs?|dr|st|messrs|[a-hj-z]|(\w\.)+\w)\.$/i.test(chunk);
}

/** A sentence that shares this many words in a row with a held-out one counts as the same. */
const RUN_WORDS = 8;

const mix = (hash: number, value: number): number => (Math.imul(hash, 0x9e3779b1) + value) | 0;

export const hashWord = (word: string): number =>
  [...word].reduce((hash, letter) => mix(hash ^ (hash >>> 15), letter.charCodeAt(0)), 1);

/** Hashes of a whole sentence and of each run of words in it, from its words' hashes. */
function fingerprints(words: number[]): number[] {
  const leaving = Array<number>(RUN_WORDS).fill(0).reduce(mix, 1);
  const found = [words.reduce(mix, 1) >> 1];
  for (let i = 0, run = 0; i < words.length; i++) {
    run = (mix(run, words[i]) - (i >= RUN_WORDS ? Math.imul(words[i - RUN_WORDS], leaving) : 0)) | 0;
    if (i >= RUN_WORDS - 1) found.push(run >> 1);
  }
  return found;
}

/** The sentences of test and tuning sets. A chance match drops about one other sentence in a thousand. */
export class HeldOut {
  readonly #fingerprints = new Set<number>();

  constructor(files: string[]) {
    for (const line of files.flatMap((file) => [...readTexts(file)].flatMap((text) => text.split('\n')))) {
      for (const print of fingerprints(spokenWords(line).map(hashWord))) this.#fingerprints.add(print);
    }
  }

  has(wordHashes: number[]): boolean {
    return fingerprints(wordHashes).some((print) => this.#fingerprints.has(print));
  }
}

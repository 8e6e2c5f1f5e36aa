import { modelWords } from './spelling.ts';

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

  constructor(sentences: string[]) {
    for (const line of sentences) {
      for (const print of fingerprints(modelWords(line).map(hashWord))) this.#fingerprints.add(print);
    }
  }

  has(wordHashes: number[]): boolean {
    return fingerprints(wordHashes).some((print) => this.#fingerprints.has(print));
  }
}

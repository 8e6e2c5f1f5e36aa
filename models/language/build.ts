import { encodeLanguageModel } from '@sotto/speech/language';
import { alignedLexicon } from './align-letters.ts';
import type { Corpus } from './corpus.ts';
import { estimate } from './estimate.ts';
import { prune } from './prune.ts';
import { sortTrigrams } from './trigram-counts.ts';

/** A language model file, and how many n-grams of each order it has. */
export function buildLanguageModel(
  { spellings, texts }: Corpus,
  threshold: number,
): { bytes: Uint8Array; counts: number[] } {
  const sorted = texts.map((text) => sortTrigrams(text, spellings.length));
  const tables = estimate(prune(sorted, spellings.length, threshold));
  return {
    bytes: encodeLanguageModel(alignedLexicon(spellings), tables),
    counts: tables.map(({ words }) => words.length),
  };
}

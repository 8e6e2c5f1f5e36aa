import type { NgramTable } from '@sotto/speech/language';
import type { Kept, Pruned } from './prune.ts';

/** Where each history's n-grams start, and where each n-gram goes, keeping their order within a history. */
function groupBy(histories: Uint32Array, historyCount: number): { starts: Uint32Array; places: Uint32Array } {
  const starts = new Uint32Array(historyCount + 1);
  for (const history of histories) starts[history + 1]++;
  for (let history = 0; history < historyCount; history++) starts[history + 1] += starts[history];
  const next = starts.slice();
  return { starts, places: histories.map((history) => next[history]++) };
}

/** Interpolates kept n-grams with the order below, and sets back-offs so that each history sums to 1. */
function tabulate(
  kept: Kept,
  histories: Uint32Array,
  historyCount: number,
  logShorter: (key: number) => number,
): NgramTable {
  const { starts, places } = groupBy(histories, historyCount);
  const words = new Uint16Array(places.length);
  const logProbabilities = new Float32Array(places.length);
  const left = new Float64Array(historyCount).fill(1);
  const leftShorter = new Float64Array(historyCount).fill(1);
  kept.keys.forEach((key, i) => {
    const shorter = Math.exp(logShorter(key));
    const probability = kept.own[i] + kept.spare[i] * shorter;
    words[places[i]] = key & 0xffff;
    logProbabilities[places[i]] = Math.log(probability);
    left[histories[i]] -= probability;
    leftShorter[histories[i]] -= shorter;
  });
  const logBackoffs = Float32Array.from(left, (rest, history) =>
    Math.log(Math.max(rest, 1e-9) / Math.max(leftShorter[history], 1e-9)),
  );
  return { starts, logBackoffs, words, logProbabilities };
}

/** The index of an n-gram that the table has. */
function indexOf({ starts, words }: NgramTable, history: number, word: number): number {
  let low = starts[history];
  for (let size = starts[history + 1] - low; size > 1; size -= size >> 1) {
    if (words[low + (size >> 1)] <= word) low += size >> 1;
  }
  return low;
}

/** The unigram, bigram and trigram tables of a back-off model. */
export function estimate({ unigramMass, bigrams, trigrams }: Pruned): NgramTable[] {
  const wordCount = unigramMass.length;
  const total = unigramMass.reduce((sum, mass) => sum + mass + 1, 0);
  const unigramTable: NgramTable = {
    starts: Uint32Array.of(0, wordCount),
    logBackoffs: new Float32Array(1),
    words: Uint16Array.from(unigramMass.keys()),
    logProbabilities: Float32Array.from(unigramMass, (mass) => Math.log((mass + 1) / total)),
  };
  const bigramTable = tabulate(
    bigrams,
    new Uint32Array(bigrams.keys).map((key) => key >>> 16),
    wordCount,
    (key) => unigramTable.logProbabilities[key & 0xffff],
  );
  const trigramTable = tabulate(
    trigrams,
    new Uint32Array(trigrams.keys).map((key, i) => indexOf(bigramTable, trigrams.first[i], key >>> 16)),
    bigrams.keys.length,
    (key) => bigramTable.logProbabilities[indexOf(bigramTable, key >>> 16, key & 0xffff)],
  );
  return [unigramTable, bigramTable, trigramTable];
}

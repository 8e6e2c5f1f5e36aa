import { Counts, countAround, type SortedTrigrams } from './trigram-counts.ts';

/** N-grams that stay in the model. Of a history's probability, each has `own`, and all share `spare`. */
export interface Kept {
  /** The first word of each trigram; 0 for lower orders. */
  first: number[];
  /** The last two words, the earlier in the high half. */
  keys: number[];
  own: number[];
  spare: number[];
}

/** What one order passes down to the next, by last word. */
interface Passed {
  mass: Float64Array;
  square: Float64Array;
}

/** What a single observation gives up to unseen words, for bigrams and for trigrams. */
const FIRST_DISCOUNT = { bigram: 0.72, trigram: 0.82 };

/** A bigram takes more bits than a trigram, so it must gain more. */
const BIGRAM_PRICE = 2;

/** What an n-gram gives up to unseen words. It grows with the number of observations, up to a cap. */
function discount(mass: number, square: number, first: number): number {
  const weight = square / mass;
  return mass === weight ? first * weight : weight * Math.min(first * (mass / weight) ** 0.45, 1.55);
}

/**
 * Kneser-Ney discounting and pruning of one order, in a single step (after Siivola, Hirsimäki and Virpioja,
 * 2007). An n-gram stays if that gains `threshold` nats over predicting it by `shorter`. It then passes only
 * its discount to the order below; one that goes passes its whole count, so that the lower order makes up
 * for it.
 */
function pruneOrder(
  counts: Counts,
  shorter: Float64Array,
  firstDiscount: number,
  isKept: (index: number, gain: number) => boolean,
  keep: (key: number, own: number, spare: number) => void,
  passed: Passed,
): void {
  const { keys, mass, square } = counts;
  for (let begin = 0, end = 0; begin < counts.length; begin = end) {
    let total = 0;
    while (end < counts.length && keys[end] >>> 16 === keys[begin] >>> 16) total += mass[end++];
    const staying: number[] = [];
    let spare = 0;
    for (let i = begin; i < end; i++) {
      const word = keys[i] & 0xffff;
      const given = discount(mass[i], square[i], firstDiscount);
      const own = mass[i] - given;
      const expected = total * shorter[word];
      const stays = isKept(i, own > expected ? own * Math.log(own / expected) - own + expected : 0);
      passed.mass[word] += stays ? given : mass[i];
      passed.square[word] += stays ? given * given : square[i];
      spare += given;
      if (stays) staying.push(i, own);
    }
    for (let i = 0; i < staying.length; i += 2) keep(keys[staying[i]], staying[i + 1] / total, spare / total);
  }
}

const emptyKept = (): Kept => ({ first: [], keys: [], own: [], spare: [] });

function append(kept: Kept, first: number, key: number, own: number, spare: number): void {
  kept.first.push(first);
  kept.keys.push(key >>> 0);
  kept.own.push(own);
  kept.spare.push(spare);
}

/** Fills `shares` with each last word's share of the counts. */
function lastWordShares({ keys, mass, length }: Counts, shares: Float64Array): void {
  const total = mass.subarray(0, length).reduce((sum, value) => sum + value, 0);
  for (let i = 0; i < length; i++) shares[keys[i] & 0xffff] = 0;
  for (let i = 0; i < length; i++) shares[keys[i] & 0xffff] += mass[i] / total;
}

export interface Pruned {
  unigramMass: Float64Array;
  /** Sorted by their words. */
  bigrams: Kept;
  /** Sorted by middle word, then first, then last. */
  trigrams: Kept;
}

export function prune(sources: SortedTrigrams[], wordCount: number, threshold: number): Pruned {
  const shares = new Float64Array(wordCount);
  const passed = { mass: new Float64Array(wordCount), square: new Float64Array(wordCount) };
  const [around, bigramCounts] = [new Counts(), new Counts()];
  const [trigrams, bigrams] = [emptyKept(), emptyKept()];
  // Both bigrams of a trigram stay with it. One bit for each pair of words.
  const needed = new Uint8Array(wordCount << 13);
  const need = (key: number): void => {
    needed[key >>> 3] |= 1 << (key & 7);
  };
  for (let middle = 0; middle < wordCount; middle++) {
    countAround(middle, sources, around);
    lastWordShares(around, shares);
    const keepTrigram = (key: number, own: number, spare: number): void => {
      append(trigrams, key >>> 16, (middle << 16) | (key & 0xffff), own, spare);
      need((key & ~0xffff) | middle);
      need((middle << 16) | (key & 0xffff));
    };
    pruneOrder(around, shares, FIRST_DISCOUNT.trigram, (_, gain) => gain > threshold, keepTrigram, passed);
    const lastWords = Uint16Array.from(
      new Set(new Uint16Array(around.keys.subarray(0, around.length))),
    ).sort();
    for (const word of lastWords) {
      bigramCounts.add((middle << 16) | word, passed.mass[word], passed.square[word]);
      passed.mass[word] = 0;
      passed.square[word] = 0;
    }
  }
  lastWordShares(bigramCounts, shares);
  const { keys } = bigramCounts;
  pruneOrder(
    bigramCounts,
    shares,
    FIRST_DISCOUNT.bigram,
    (i, gain) => gain > BIGRAM_PRICE * threshold || (needed[keys[i] >>> 3] & (1 << (keys[i] & 7))) !== 0,
    (key, own, spare) => append(bigrams, 0, key, own, spare),
    passed,
  );
  return { unigramMass: passed.mass, bigrams, trigrams };
}

import { findEntry, type History, NATS_PER_COST, type Ngrams, SENTENCE_BREAK } from '@sotto/speech/language';
import type { Random } from '../../acoustic/augment/random.ts';

const PROBABILITIES = Float64Array.from({ length: 256 }, (_, cost) => Math.exp(-cost * NATS_PER_COST));

/** What the n-gram model expects after one history, to draw words from. */
class Distribution {
  readonly history: History;
  readonly #shorter: Distribution | undefined;
  /** The running sum of the entries' probabilities. */
  readonly #sums: Float32Array;
  readonly #listed: number;
  readonly #total: number;

  constructor(history: History, shorter?: Distribution) {
    this.history = history;
    this.#shorter = shorter;
    let sum = 0;
    this.#sums = new Float32Array(history.entries.length).map((_, i) => {
      sum += PROBABILITIES[history.entries[i] & 255];
      return sum;
    });
    this.#listed = Math.fround(sum);
    this.#total = this.#listed + (shorter ? Math.exp(-history.backoff * NATS_PER_COST) : 0);
  }

  draw(random: Random): number {
    const { entries } = this.history;
    for (;;) {
      const place = random.between(0, this.#total);
      if (place < this.#listed) return entries[this.#entryAt(place)] >> 8;
      // Backing off stands only for the words that are not listed here.
      const word = (this.#shorter as Distribution).draw(random);
      if (findEntry(entries, word) < 0) return word;
    }
  }

  #entryAt(place: number): number {
    let low = 0;
    for (let high = this.#sums.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (this.#sums[middle] <= place) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Draws the words that the n-gram model would put in the place of a true one. */
export class Rivals {
  readonly #ngrams: Ngrams;
  readonly #afterWord: Distribution[];
  /** By where the history's block starts. */
  readonly #afterPair = new Map<number, Distribution>();

  constructor(ngrams: Ngrams) {
    const { unigrams } = ngrams;
    const anyWord = new Distribution(unigrams);
    this.#ngrams = ngrams;
    this.#afterWord = Array.from(unigrams.entries, (_, word) =>
      ngrams.canExtend(unigrams, word)
        ? new Distribution(ngrams.extend(unigrams, word, unigrams), anyWord)
        : anyWord,
    );
  }

  after(first: number, second: number): Distribution {
    const { history } = this.#afterWord[first];
    const shorter = this.#afterWord[second];
    if (second === SENTENCE_BREAK || history.length === 0 || shorter.history.length === 0) return shorter;
    const index = findEntry(history.entries, second);
    if (!this.#ngrams.canExtend(history, index)) return shorter;
    let known = this.#afterPair.get(history.blocks[index]);
    if (!known) {
      known = new Distribution(this.#ngrams.extend(history, index, shorter.history), shorter);
      this.#afterPair.set(history.blocks[index], known);
    }
    return known;
  }
}

import { SENTENCE_BREAK } from '@sotto/speech/language';
import type { Corpus } from './corpus.ts';

/** Every trigram of one source, grouped by its middle word, as sorted `first << 16 | last`. */
export interface SortedTrigrams {
  starts: Uint32Array;
  outer: Uint32Array;
  weight: number;
}

export function sortTrigrams({ words, weight }: Corpus['texts'][number], wordCount: number): SortedTrigrams {
  const starts = new Uint32Array(wordCount + 1);
  for (let i = 0; i + 1 < words.length; i++) starts[words[i] + 1]++;
  for (let word = 0; word < wordCount; word++) starts[word + 1] += starts[word];
  const next = starts.slice();
  const outer = new Uint32Array(starts[wordCount]);
  for (let i = 0; i + 1 < words.length; i++) {
    const first = words[i] === SENTENCE_BREAK ? SENTENCE_BREAK : words[i - 1];
    outer[next[words[i]]++] = (first << 16) | words[i + 1];
  }
  for (let word = 0; word < wordCount; word++) outer.subarray(starts[word], starts[word + 1]).sort();
  return { starts, outer, weight };
}

/**
 * A growing list of n-grams with weighted counts: the sum of the weights of the observations, and of their
 * squares. `mass² / square` is then the effective number of observations.
 */
export class Counts {
  length = 0;
  /** Two words of each n-gram, the earlier in the high half. */
  keys = new Uint32Array(1024);
  mass = new Float32Array(1024);
  square = new Float32Array(1024);

  add(key: number, mass: number, square: number): void {
    if (this.length === this.keys.length) {
      this.keys = new Uint32Array(this.keys.buffer.transfer(8 * this.length));
      this.mass = new Float32Array(this.mass.buffer.transfer(8 * this.length));
      this.square = new Float32Array(this.square.buffer.transfer(8 * this.length));
    }
    this.keys[this.length] = key;
    this.mass[this.length] = mass;
    this.square[this.length++] = square;
  }
}

/** Replaces `counts` with the trigrams around one middle word, merged over all sources. */
export function countAround(middle: number, sources: SortedTrigrams[], counts: Counts): void {
  const at = sources.map(({ starts }) => starts[middle]);
  counts.length = 0;
  for (;;) {
    let key = Infinity;
    for (let s = 0; s < sources.length; s++) {
      if (at[s] < sources[s].starts[middle + 1]) key = Math.min(key, sources[s].outer[at[s]]);
    }
    if (key === Infinity) return;
    let mass = 0;
    let square = 0;
    for (let s = 0; s < sources.length; s++) {
      const { starts, outer, weight } = sources[s];
      for (; at[s] < starts[middle + 1] && outer[at[s]] === key; at[s]++) {
        mass += weight;
        square += weight * weight;
      }
    }
    counts.add(key, mass, square);
  }
}

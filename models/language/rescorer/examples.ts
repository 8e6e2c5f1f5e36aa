import { closeSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { type Ngrams, PAST_WORDS, SENTENCE_BREAK } from '@sotto/speech/language';
import { Random } from '../../acoustic/augment/random.ts';
import type { Corpus } from '../corpus.ts';
import { Rivals } from './rivals.ts';

export const RIVALS = 9;
const EXAMPLE_SIZE = PAST_WORDS + 1 + RIVALS;
/** An example's number in its lot, and its last two words, fit a double's 53 bits. */
const LOT = 2 ** 21;
const GOLDEN_TURN = (Math.sqrt(5) - 1) / 2;

/** Each text by its weight, at places that turn by the golden ratio: evenly spread, and never near the last. */
function* places(texts: Corpus['texts']): Generator<[words: Uint16Array, at: number], never> {
  const sizes = texts.map(({ words, weight }) => (words.length - 1) * weight);
  const total = sizes.reduce((sum, size) => sum + size);
  for (let turn = 0; ; turn = (turn + GOLDEN_TURN) % 1) {
    let place = turn * total;
    let text = 0;
    while (place >= sizes[text] && text + 1 < texts.length) place -= sizes[text++];
    yield [texts[text].words, 1 + Math.floor(place / texts[text].weight)];
  }
}

/**
 * Writes what `descend.py` reads: for each example the words before it in its sentence, its true word, then
 * rivals that the n-grams drew, all as their `rows`.
 */
export function writeExamples(
  file: string,
  count: number,
  { texts }: Corpus,
  ngrams: Ngrams,
  rows: Uint16Array,
): void {
  const [rivals, random, next] = [new Rivals(ngrams), new Random(1), places(texts)];
  const part = openSync(`${file}.part`, 'w');
  for (let done = 0; done < count; done += LOT) {
    const order = new Float64Array(Math.min(LOT, count - done));
    const lot = new Uint16Array(order.length * EXAMPLE_SIZE).fill(SENTENCE_BREAK);
    for (let i = 0; i < order.length; i++) {
      const [words, at] = next.next().value;
      const truth = i * EXAMPLE_SIZE + PAST_WORDS;
      lot[truth] = rows[words[at]];
      for (let back = 1; back <= PAST_WORDS && words[at - back] !== SENTENCE_BREAK; back++) {
        lot[truth - back] = rows[words[at - back]];
      }
      order[i] = (words[at - 1] * 2 ** 16 + words[Math.max(0, at - 2)]) * LOT + i;
    }
    // In the order of their histories, the draws find the n-grams in the processor's cache.
    for (const key of order.sort()) {
      const history = Math.floor(key / LOT);
      const expected = rivals.after(history & 0xffff, history >>> 16);
      const end = (key - history * LOT + 1) * EXAMPLE_SIZE;
      for (let at = end - RIVALS; at < end; at++) lot[at] = rows[expected.draw(random)];
    }
    writeFileSync(part, lot);
  }
  closeSync(part);
  renameSync(`${file}.part`, file);
}

import { bitLength, SYMBOLS, SymbolReader } from './prefix-code.ts';

/**
 * A back-off trigram model, read in place from one bit stream of nested blocks. A block describes one
 * history: its back-off cost, an entry for each word that it predicts, then the blocks of those words
 * that lengthen it. An entry holds the word, as a step along the list of the next shorter history (words
 * are numbered by falling frequency, so steps are small), its cost, and the size of its block.
 */

/** Costs are negative log-probabilities, in whole steps of this many nats. */
export const NATS_PER_COST = 0.5;

/** Back-off costs can be negative, so they are stored plus this. */
export const BACKOFF_BIAS = 8;

export const MAX_HISTORY_WORDS = 2;

/** A field's Huffman code depends on the history's length and on one related value, the clue. */
export const FIELD = { backoff: 0, firstStep: 1, step: 2, cost: 3, blockBits: 4 } as const;
const FIELD_COUNT = Object.keys(FIELD).length;
export const CODE_COUNT = FIELD_COUNT * (MAX_HISTORY_WORDS + 1) * SYMBOLS;

export function codeOf(field: number, historyWords: number, clue: number): number {
  return (historyWords * FIELD_COUNT + field) * SYMBOLS + Math.min(clue, SYMBOLS - 1);
}

export interface History {
  /** How many words long it is. */
  length: number;
  /** The cost of its last word, a clue to how much follows it. */
  cost: number;
  backoff: number;
  /** `word << 8 | cost` for each word that it predicts, in rising order. */
  entries: Int32Array;
  /** Entry i's block is the bits from `blocks[i]` to `blocks[i + 1]`. Empty for the longest histories. */
  blocks: Int32Array;
}

const NO_BLOCKS = new Int32Array(0);

/** The index of a word's entry in a sorted list, or -1. */
export function findEntry(entries: Int32Array, word: number): number {
  let low = 0;
  for (let high = entries.length; low < high;) {
    const middle = (low + high) >> 1;
    if (entries[middle] >> 8 < word) low = middle + 1;
    else high = middle;
  }
  return low < entries.length && entries[low] >> 8 === word ? low : -1;
}

/** What the empty history steps along: every word, at no cost. */
export const allWords = (wordCount: number): Int32Array =>
  new Int32Array(wordCount).map((_, word) => word << 8);

export class Ngrams {
  /** The empty history, which predicts every word. */
  readonly unigrams: History;
  readonly #reader: SymbolReader;
  readonly #entries: Int32Array;
  readonly #blockEnds: Int32Array;

  constructor(wordCount: number, codeLengths: Uint8Array, stream: Uint8Array) {
    this.#reader = new SymbolReader(codeLengths, stream);
    this.#entries = new Int32Array(wordCount);
    this.#blockEnds = new Int32Array(wordCount + 1);
    this.unigrams = this.#read(0, 8 * stream.length, 0, 0, allWords(wordCount));
  }

  /** Whether `history`, followed by the word of its entry `index`, is a history of the model too. */
  canExtend({ blocks }: History, index: number): boolean {
    return index >= 0 && index + 1 < blocks.length && blocks[index] < blocks[index + 1];
  }

  /** Reads that longer history. `shorter` is what it backs off to: the same without its first word. */
  extend({ blocks, entries, length }: History, index: number, shorter: History): History {
    return this.#read(blocks[index], blocks[index + 1], length + 1, entries[index] & 255, shorter.entries);
  }

  /** Whatever the bits are, this ends within `shorter.length` steps and gives a subset of its words. */
  #read(start: number, end: number, length: number, cost: number, shorter: Int32Array): History {
    const reader = this.#reader;
    const entries = this.#entries;
    const blockEnds = this.#blockEnds;
    reader.position = start;
    const backoff = reader.symbol(codeOf(FIELD.backoff, length, 0)) - BACKOFF_BIAS;
    let stepCode = codeOf(FIELD.firstStep, length, bitLength(shorter.length));
    let count = 0;
    // The stream's last byte is padded, so the unigrams end by their number and not by their size.
    for (let index = -1, nestedBits = 0; reader.position + nestedBits < end && count < shorter.length;) {
      const step = reader.number(stepCode);
      index += step;
      if (step === 0 || index >= shorter.length) break;
      stepCode = codeOf(FIELD.step, length, bitLength(step));
      const wordCost = reader.symbol(codeOf(FIELD.cost, length, shorter[index] & 255));
      entries[count++] = (shorter[index] & ~255) | wordCost;
      if (length === MAX_HISTORY_WORDS) continue;
      nestedBits += reader.number(codeOf(FIELD.blockBits, length, cost + wordCost));
      blockEnds[count] = nestedBits;
    }
    const blocks = length === MAX_HISTORY_WORDS ? NO_BLOCKS : blockEnds.slice(0, count + 1);
    for (let i = 0; i < blocks.length; i++) blocks[i] += reader.position;
    return { length, cost, backoff, entries: entries.slice(0, count), blocks };
  }
}

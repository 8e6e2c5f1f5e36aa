import {
  allWords,
  BACKOFF_BIAS,
  CODE_COUNT,
  codeOf,
  FIELD,
  findEntry,
  MAX_HISTORY_WORDS,
  NATS_PER_COST,
} from './ngrams.ts';
import { bitLength, fitCodes, MAX_NUMBER_BITS, SYMBOLS, SymbolWriter } from './prefix-code.ts';

/**
 * The n-grams of one order, sorted by history and then by word. A history is an index into the order
 * below; unigrams have the one history 0. Every n-gram's last n - 1 words must be in the order below too.
 */
export interface NgramTable {
  /** History h has the n-grams from `starts[h]` to `starts[h + 1]`. */
  starts: Uint32Array;
  /** By history. */
  logBackoffs: Float32Array;
  words: Uint16Array;
  logProbabilities: Float32Array;
}

const toSymbol = (logValue: number, bias: number): number =>
  Math.max(0, Math.min(SYMBOLS - 1, Math.round(bias - logValue / NATS_PER_COST)));

/** Codes the unigram, bigram and trigram tables as the stream that `Ngrams` reads. */
export function encodeNgrams(tables: NgramTable[]): { codeLengths: Uint8Array; stream: Uint8Array } {
  const entries = tables.map(({ words, logProbabilities }) =>
    new Int32Array(words.length).map((_, i) => (words[i] << 8) | toSymbol(logProbabilities[i], 0)),
  );
  const blockBits = tables.map(({ logBackoffs }) => new Uint32Array(logBackoffs.length));
  const listOf = (length: number, history: number): Int32Array =>
    entries[length].subarray(tables[length].starts[history], tables[length].starts[history + 1]);

  /** Writes a history's own part of its block. */
  function writeEntries(writer: SymbolWriter, length: number, history: number): void {
    const { starts, logBackoffs } = tables[length];
    const last = length === 0 ? 0 : entries[length - 1][history];
    const shorter = length === 0 ? allWords(starts[1]) : listOf(length - 1, length === 1 ? 0 : last >> 8);
    writer.symbol(codeOf(FIELD.backoff, length, 0), toSymbol(logBackoffs[history], BACKOFF_BIAS));
    let stepCode = codeOf(FIELD.firstStep, length, bitLength(shorter.length));
    for (let i = starts[history], previous = -1; i < starts[history + 1]; i++) {
      const index = findEntry(shorter, entries[length][i] >> 8);
      if (index <= previous) throw new Error('An n-gram is out of order, or its ending is not in the model.');
      const cost = entries[length][i] & 255;
      writer.number(stepCode, index - previous);
      writer.symbol(codeOf(FIELD.cost, length, shorter[index] & 255), cost);
      if (length < MAX_HISTORY_WORDS) {
        writer.number(codeOf(FIELD.blockBits, length, (last & 255) + cost), blockBits[length + 1][i]);
      }
      stepCode = codeOf(FIELD.step, length, bitLength(index - previous));
      previous = index;
    }
  }

  /** Visits a block in the order of the stream, or inner blocks first to learn their sizes. */
  function writeBlock(writer: SymbolWriter, length: number, history: number, measuring: boolean): void {
    const { starts } = tables[length];
    if (starts[history] === starts[history + 1]) return;
    const start = writer.position;
    if (!measuring) writeEntries(writer, length, history);
    for (let i = starts[history]; length < MAX_HISTORY_WORDS && i < starts[history + 1]; i++) {
      writeBlock(writer, length + 1, i, measuring);
    }
    if (measuring) writeEntries(writer, length, history);
    blockBits[length][history] = writer.position - start;
  }

  // Block sizes depend on the codes and the codes on block sizes. So start from a guess, refit twice, and
  // keep a code word for every size.
  let codeLengths: Uint8Array = new Uint8Array(CODE_COUNT * SYMBOLS).fill(3);
  for (let pass = 0; pass < 3; pass++) {
    const writer = new SymbolWriter(codeLengths, new Uint8Array(0));
    writeBlock(writer, 0, 0, true);
    if (pass === 2) break;
    for (let length = 0; length < MAX_HISTORY_WORDS; length++) {
      for (let clue = 0; clue < SYMBOLS; clue++) {
        const first = codeOf(FIELD.blockBits, length, clue) * SYMBOLS;
        for (let bits = 0; bits <= MAX_NUMBER_BITS; bits++) writer.counts[first + bits]++;
      }
    }
    codeLengths = fitCodes(writer.counts);
  }
  const stream = new Uint8Array(Math.ceil(blockBits[0][0] / 8));
  writeBlock(new SymbolWriter(codeLengths, stream), 0, 0, false);
  return { codeLengths, stream };
}

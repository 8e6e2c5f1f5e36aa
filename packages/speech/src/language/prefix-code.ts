/**
 * Huffman coding with many small codes, one for each situation that the caller can tell apart. Bits are
 * packed from the low end of each byte.
 */
export const SYMBOLS = 64;
const MAX_CODE_BITS = 10;

/** The most significant bits that a number may have. */
export const MAX_NUMBER_BITS = 25;

/** How many significant bits a number has. That is its symbol; the bits below the top one follow raw. */
export const bitLength = (value: number): number => 32 - Math.clz32(value);

/** Huffman code lengths for one code's symbol counts, flattened until none is longer than the limit. */
function codeLengths(counts: Float64Array, floor = 0): Uint8Array {
  const lengths = new Uint8Array(SYMBOLS);
  const groups = [...counts.keys()]
    .filter((symbol) => counts[symbol] > 0)
    .map((symbol) => ({ count: Math.max(counts[symbol], floor), symbols: [symbol] }));
  if (groups.length === 1) lengths[groups[0].symbols[0]] = 1;
  while (groups.length > 1) {
    const [a, b] = groups.sort((x, y) => x.count - y.count).splice(0, 2);
    const symbols = [...a.symbols, ...b.symbols];
    for (const symbol of symbols) lengths[symbol]++;
    groups.push({ count: a.count + b.count, symbols });
  }
  return Math.max(...lengths) > MAX_CODE_BITS ? codeLengths(counts, 2 * floor + 1) : lengths;
}

/** Code lengths for `counts[code * SYMBOLS + symbol]`, in the same layout. */
export function fitCodes(counts: Float64Array): Uint8Array {
  const lengths = new Uint8Array(counts.length);
  for (let at = 0; at < counts.length; at += SYMBOLS) {
    lengths.set(codeLengths(counts.subarray(at, at + SYMBOLS)), at);
  }
  return lengths;
}

/** Canonical code words, reversed so that the first bit read is the lowest. */
function codeWords(lengths: Uint8Array): Uint16Array {
  const words = new Uint16Array(lengths.length);
  for (let first = 0; first < lengths.length; first += SYMBOLS) {
    for (let length = 1, next = 0; length <= MAX_CODE_BITS; length++, next <<= 1) {
      for (let at = first; at < first + SYMBOLS; at++) {
        if (lengths[at] !== length) continue;
        for (let bit = 0; bit < length; bit++) words[at] = (words[at] << 1) | ((next >> bit) & 1);
        next++;
      }
    }
  }
  return words;
}

/** Writes into `bytes`, or only measures if that is empty. Either way it counts the symbols. */
export class SymbolWriter {
  position = 0;
  readonly counts: Float64Array;
  readonly #lengths: Uint8Array;
  readonly #words: Uint16Array;
  readonly #bytes: Uint8Array;

  constructor(lengths: Uint8Array, bytes: Uint8Array) {
    this.counts = new Float64Array(lengths.length);
    this.#lengths = lengths;
    this.#words = codeWords(lengths);
    this.#bytes = bytes;
  }

  symbol(code: number, symbol: number): void {
    const at = code * SYMBOLS + symbol;
    this.counts[at]++;
    this.#bits(this.#words[at], this.#lengths[at]);
  }

  number(code: number, value: number): void {
    const length = bitLength(value);
    if (length > MAX_NUMBER_BITS) throw new Error('The language model is too large. Prune it harder.');
    this.symbol(code, length);
    if (length > 1) this.#bits(value - (1 << (length - 1)), length - 1);
  }

  #bits(value: number, count: number): void {
    let rest = value << (this.position & 7);
    for (let at = this.position >>> 3; rest !== 0 && at < this.#bytes.length; rest >>>= 8) {
      this.#bytes[at++] |= rest;
    }
    this.position += count;
  }
}

/** Reads symbols by table look-up. Any bits decode to some symbol, and bits past the end read as 0. */
export class SymbolReader {
  position = 0;
  readonly #bytes: Uint8Array;
  /** For each code and each `MAX_CODE_BITS` of input: the symbol times 16, plus its length. */
  readonly #table: Uint16Array;

  constructor(lengths: Uint8Array, bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#table = new Uint16Array((lengths.length / SYMBOLS) << MAX_CODE_BITS).fill(1);
    codeWords(lengths).forEach((word, at) => {
      const length = lengths[at];
      if (length === 0 || length > MAX_CODE_BITS) return;
      const first = Math.floor(at / SYMBOLS) << MAX_CODE_BITS;
      for (let input = word; input < 1 << MAX_CODE_BITS; input += 1 << length) {
        this.#table[first + input] = ((at % SYMBOLS) << 4) | length;
      }
    });
  }

  symbol(code: number): number {
    const entry = this.#table[(code << MAX_CODE_BITS) | this.#peek(MAX_CODE_BITS)];
    this.position += entry & 15;
    return entry >> 4;
  }

  number(code: number): number {
    const rawBits = Math.min(this.symbol(code), MAX_NUMBER_BITS) - 1;
    if (rawBits < 1) return rawBits + 1;
    const value = (1 << rawBits) | this.#peek(rawBits);
    this.position += rawBits;
    return value;
  }

  #peek(count: number): number {
    const bytes = this.#bytes;
    const at = this.position >>> 3;
    const window = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
    return (window >>> (this.position & 7)) & ((1 << count) - 1);
  }
}

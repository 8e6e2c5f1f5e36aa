/** Reads bits, the most significant first. Bits past the end are 0, and set `overrun`. */
export class BitReader {
  readonly #bytes: Uint8Array;
  #position = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get overrun(): boolean {
    return this.#position > this.#bytes.length * 8;
  }

  /** The next 1 to 25 bits. */
  peek(count: number): number {
    const [bytes, at] = [this.#bytes, this.#position >> 3];
    const word = (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
    return (word << (this.#position & 7)) >>> (32 - count);
  }

  skip(count: number): void {
    this.#position += count;
  }

  /** The next 1 to 32 bits. */
  read(count: number): number {
    if (count > 25) return this.read(count - 16) * 2 ** 16 + this.read(16);
    const value = this.peek(count);
    this.#position += count;
    return value;
  }
}

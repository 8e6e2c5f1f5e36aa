import { agreeOnKey } from '../../link/keys.ts';
import type { Link } from '../../link/link.ts';
import type { Words } from './words.ts';

const CHUNK_WORDS = 1 << 16;
const ZEROS = new Uint8Array(CHUNK_WORDS * 4);

/** Random words that two parties draw alike: AES-256 in counter mode. No word is given out twice. */
export class Stream {
  readonly #key: CryptoKey;
  #chunks = 0n;
  #unused: Words = new Uint32Array();

  static async fromKey(key: Uint8Array<ArrayBuffer>): Promise<Stream> {
    return new Stream(await crypto.subtle.importKey('raw', key, 'AES-CTR', false, ['encrypt']));
  }

  static async sharedWith(link: Link, label: string): Promise<Stream> {
    return Stream.fromKey(await agreeOnKey(link, label));
  }

  private constructor(key: CryptoKey) {
    this.#key = key;
  }

  async take(length: number): Promise<Words> {
    const words = new Uint32Array(length);
    for (let at = 0; at < length;) {
      if (this.#unused.length === 0) this.#unused = await this.#nextChunk();
      const part = this.#unused.subarray(0, length - at);
      this.#unused = this.#unused.subarray(part.length);
      words.set(part, at);
      at += part.length;
    }
    return words;
  }

  /** The counter's first half numbers the chunk, and its second half the block within it. */
  async #nextChunk(): Promise<Words> {
    const counter = BigUint64Array.of(this.#chunks++, 0n);
    return new Uint32Array(
      await crypto.subtle.encrypt({ name: 'AES-CTR', counter, length: 64 }, this.#key, ZEROS),
    );
  }
}

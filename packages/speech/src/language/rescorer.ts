import { DenseLayer } from './dense-layer.ts';
import { type Lexicon, SENTENCE_BREAK } from './lexicon.ts';
import { decodeRescorer, EMBEDDING_SIZE, embeddingRows, type Matrix, PAST_WORDS } from './rescorer-file.ts';

/** The last words of a sentence so far, oldest first, as one character for each one's embedding. */
export type Past = string;

export const SENTENCE_START: Past = String.fromCharCode(SENTENCE_BREAK).repeat(PAST_WORDS);

/** Keeps scores finite, whatever a file holds. */
const MOST_NATS = 20;
const REMEMBERED_PASTS = 500;

/**
 * A small network that corrects the n-grams. It looks further back, and knows which words are alike.
 * A word's gain is the product of its embedding with what the network expects after the past.
 */
export class Rescorer {
  readonly #rows: Uint16Array;
  readonly #embeddings: Matrix;
  readonly #layers: DenseLayer[];
  readonly #expected = new Map<Past, Float32Array>();

  constructor(file: Uint8Array, lexicon: Lexicon) {
    const { spellings, embeddings, layers } = decodeRescorer(file);
    this.#rows = embeddingRows(spellings, lexicon.spellings);
    this.#embeddings = embeddings;
    this.#layers = layers.map((layer) => new DenseLayer(layer, layer.bias));
  }

  after(past: Past, word: number): Past {
    return word === SENTENCE_BREAK ? SENTENCE_START : past.slice(1) + String.fromCharCode(this.#rows[word]);
  }

  /** How much likelier the word is here than the n-grams say, in nats. */
  gain(past: Past, word: number): number {
    const expected = this.#expected.get(past) ?? this.#expect(past);
    const { bytes, scales } = this.#embeddings;
    const row = this.#rows[word];
    let sum = 0;
    for (let i = 0; i < EMBEDDING_SIZE; i++) sum += expected[i] * bytes[row * EMBEDDING_SIZE + i];
    return Math.max(-MOST_NATS, Math.min(sum * scales[row] || 0, MOST_NATS));
  }

  #expect(past: Past): Float32Array {
    const { bytes, scales } = this.#embeddings;
    const [first, ...rest] = this.#layers;
    for (let place = 0; place < PAST_WORDS; place++) {
      const row = past.charCodeAt(place);
      for (let i = 0; i < EMBEDDING_SIZE; i++) {
        first.inputs[place * EMBEDDING_SIZE + i] = bytes[row * EMBEDDING_SIZE + i] * scales[row];
      }
    }
    let outputs = first.run();
    for (const layer of rest) {
      for (let i = 0; i < outputs.length; i++) layer.inputs[i] = Math.max(0, outputs[i]);
      outputs = layer.run();
    }
    if (this.#expected.size === REMEMBERED_PASTS) this.#expected.clear();
    const expected = outputs.slice();
    this.#expected.set(past, expected);
    return expected;
  }
}

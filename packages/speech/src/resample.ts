/// <reference path="./resample-speex.d.ts" />
import loadSpeex, { type Speex } from '@echogarden/speex-resampler-wasm/simd';

// On Speex's scale of 0 to 10: flat to about 7.3 kHz when the output is at 16 kHz.
const QUALITY = 7;
const BUFFER_SAMPLES = 4096;

/** Speex's streaming resampler. It steps by an exact fraction, so it does not drift, and it adds no delay. */
export class Resampler {
  readonly #speex: Speex;
  readonly #state: number;
  readonly #ratio: number;
  /** Indices into the heap, in 32-bit words: the input and output lengths, then the two buffers. */
  readonly #lengths: number;
  readonly #input: number;
  readonly #output: number;

  static async create(fromRate: number, toRate: number): Promise<Resampler> {
    return new Resampler(await loadSpeex(), fromRate, toRate);
  }

  private constructor(speex: Speex, fromRate: number, toRate: number) {
    this.#speex = speex;
    this.#ratio = toRate / fromRate;
    this.#lengths = speex._malloc((2 + 2 * BUFFER_SAMPLES) * 4) / 4;
    this.#input = this.#lengths + 2;
    this.#output = this.#input + BUFFER_SAMPLES;
    this.#state = speex._speex_resampler_init(1, fromRate, toRate, QUALITY, 0);
    if (this.#state === 0) throw new Error(`Audio at ${fromRate} Hz cannot be resampled to ${toRate} Hz.`);
    speex._speex_resampler_skip_zeros(this.#state);
  }

  push(samples: Float32Array): Float32Array {
    const speex = this.#speex;
    const lengths = this.#lengths;
    const resampled = new Float32Array(Math.ceil(samples.length * this.#ratio) + 2);
    // Small enough that the output always fits, so that Speex holds nothing back.
    const pieceLength = Math.floor(BUFFER_SAMPLES / Math.max(1, 2 * this.#ratio));
    let written = 0;
    for (let read = 0; read < samples.length; read += speex.HEAPU32[lengths]) {
      const piece = samples.subarray(read, read + pieceLength);
      speex.HEAPF32.set(piece, this.#input);
      speex.HEAPU32.set([piece.length, BUFFER_SAMPLES], lengths);
      speex._speex_resampler_process_float(
        this.#state,
        0,
        this.#input * 4,
        lengths * 4,
        this.#output * 4,
        lengths * 4 + 4,
      );
      const count = speex.HEAPU32[lengths + 1];
      resampled.set(speex.HEAPF32.subarray(this.#output, this.#output + count), written);
      written += count;
    }
    return resampled.subarray(0, written);
  }

  /** The last samples, which the filter holds until it has seen what follows them. */
  flush(): Float32Array {
    return this.push(new Float32Array(this.#speex._speex_resampler_get_input_latency(this.#state)));
  }

  close(): void {
    this.#speex._speex_resampler_destroy(this.#state);
  }
}

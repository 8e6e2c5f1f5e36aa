import type { Audio } from '@sotto/client';

/** 115 MB at 48 kHz. */
const LONGEST_SECONDS = 600;

/** The part of a take that has not been answered, kept so that it can be sent again after a failure. */
export class Tape {
  readonly sampleRate: number;
  readonly #chunks: Float32Array[] = [];
  /** In samples from the start of the take. */
  #start = 0;
  #end = 0;
  #answered = 0;

  constructor(sampleRate: number) {
    this.sampleRate = sampleRate;
  }

  get answeredSeconds(): number {
    return this.#answered / this.sampleRate;
  }

  get unansweredSeconds(): number {
    return (this.#end - this.#answered) / this.sampleRate;
  }

  /** Unanswered audio that was too old to keep. It comes just before `rest()`. */
  get lostSeconds(): number {
    return (this.#start - this.#answered) / this.sampleRate;
  }

  push(chunk: Float32Array): void {
    this.#chunks.push(chunk);
    this.#end += chunk.length;
    this.#dropBefore(this.#end - LONGEST_SECONDS * this.sampleRate);
  }

  answered(seconds: number): void {
    this.#answered = Math.min(Math.round(seconds * this.sampleRate), this.#end);
    this.#dropBefore(this.#answered);
  }

  rest(): Audio & { samples: Float32Array } {
    const samples = new Float32Array(this.#end - this.#start);
    let filled = 0;
    for (const chunk of this.#chunks) {
      samples.set(chunk, filled);
      filled += chunk.length;
    }
    return { sampleRate: this.sampleRate, samples };
  }

  #dropBefore(sample: number): void {
    while (this.#start < sample) {
      const [first] = this.#chunks;
      const count = Math.min(first.length, sample - this.#start);
      if (count === first.length) this.#chunks.shift();
      else this.#chunks[0] = first.subarray(count);
      this.#start += count;
    }
  }
}

import { isRuined, type Plan } from '@sotto/dpn-core';
import { secondsOf } from '@sotto/speech';
import { SottoError } from '../errors.ts';
import type { Reading } from './messages.ts';
import type { ReadOut, WordSource } from './read-out.ts';
import type { Update } from './types.ts';

/** Turns one recording's blocks of scores into words, and its ruined blocks into gaps. */
export class ScoreReader {
  readonly #plan: Plan;
  readonly #decoder: WordSource;
  #frames = 0;

  constructor(plan: Plan, readOut: ReadOut, reading: Reading) {
    this.#plan = plan;
    try {
      this.#decoder = readOut.start(reading);
    } catch (error) {
      throw SottoError.from(error, 'bad-input');
    }
  }

  /** Takes a block's scores, of which the first `frames` belong to the recording. */
  read(scores: Float32Array, frames: number): Update {
    const start = secondsOf(this.#frames);
    this.#frames += frames;
    const seconds = secondsOf(this.#frames);
    if (isRuined(this.#plan, scores))
      return { settled: this.#decoder.skip(frames), tentative: [], gaps: [{ start, end: seconds }], seconds };
    const settled = this.#decoder.push(scores.subarray(0, frames * this.#plan.output.channels));
    return { settled, tentative: this.#decoder.tentative(), gaps: [], seconds };
  }

  finish(): Update {
    return { settled: this.#decoder.finish(), tentative: [], gaps: [], seconds: secondsOf(this.#frames) };
  }
}

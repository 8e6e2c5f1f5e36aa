import { isRuined, type Plan } from '@sotto/dpn-core';
import {
  type Codebook,
  Decoder,
  decodeCodebook,
  decodeLanguageModel,
  type LanguageModel,
  SCORES_PER_FRAME,
} from '@sotto/speech';
import { SottoError } from '../errors.ts';
import { secondsOf } from './dictation.ts';
import type { Reading } from './messages.ts';
import type { Update } from './types.ts';

export interface Vocabulary {
  codebook: Codebook;
  language: LanguageModel;
}

export function openVocabulary(codebook: Uint8Array, language: Uint8Array): Vocabulary {
  try {
    return { codebook: decodeCodebook(codebook), language: decodeLanguageModel(language) };
  } catch (error) {
    throw SottoError.from(error, 'model-damaged');
  }
}

/** Turns one recording's blocks of scores into words, and its ruined blocks into gaps. */
export class ScoreReader {
  readonly #plan: Plan;
  readonly #decoder: Decoder;
  #frames = 0;

  constructor(plan: Plan, { codebook, language }: Vocabulary, { words, phrases }: Reading) {
    this.#plan = plan;
    try {
      this.#decoder = new Decoder(codebook, language, { words, phrases });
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
    const settled = this.#decoder.push(scores.subarray(0, frames * SCORES_PER_FRAME));
    return { settled, tentative: this.#decoder.tentative(), gaps: [], seconds };
  }

  finish(): Update {
    return { settled: this.#decoder.finish(), tentative: [], gaps: [], seconds: secondsOf(this.#frames) };
  }
}

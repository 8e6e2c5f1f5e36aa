import {
  Decoder,
  FRAME_SECONDS,
  type LanguageModel,
  SCORES_PER_FRAME,
  type SearchSettings,
  wordErrors,
} from '@sotto/speech';
import { scoreManifest } from '../language/scored-speech.ts';
import type { Model } from './model.ts';

export interface Rate {
  seconds: number;
  words: number;
  errors: number;
  percent: number;
  largestScore: number;
}

/** Recognises a manifest in the clear, with the shipped front end and decoder. */
export async function wordErrorRate(
  manifest: string,
  model: Model,
  language: LanguageModel,
  work: string,
  search?: Partial<SearchSettings>,
): Promise<Rate> {
  const decoder = new Decoder(model.codebook, language, { search });
  const totals = { seconds: 0, words: 0, errors: 0, largestScore: 0 };
  for (const { reference, scores } of await scoreManifest(manifest, model, work)) {
    const heard = [...decoder.push(scores), ...decoder.finish()].map(({ word }) => word).join(' ');
    const { words, errors } = wordErrors(reference.join(' '), heard);
    totals.seconds += (scores.length / SCORES_PER_FRAME) * FRAME_SECONDS;
    totals.words += words;
    totals.errors += errors;
    totals.largestScore = scores.reduce(
      (largest, score) => Math.max(largest, Math.abs(score)),
      totals.largestScore,
    );
  }
  return { ...totals, percent: (100 * totals.errors) / totals.words };
}

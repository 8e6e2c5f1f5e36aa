import {
  Decoder,
  FRAME_SECONDS,
  type LanguageModel,
  SCORES_PER_FRAME,
  type SearchSettings,
  wordErrors,
} from '@sotto/speech';
import { scoreManifest } from '../language/scored-speech.ts';
import { rms } from './augment/effects.ts';
import { Random } from './augment/random.ts';
import type { Model } from './model.ts';

export interface Rate {
  seconds: number;
  words: number;
  errors: number;
  percent: number;
  largestScore: number;
}

/** The model with white noise on its scores, as this share of their rms: a quick stand-in for encryption. */
export function withNoise(model: Model, share: number): Model {
  const random = new Random(1);
  const score: Model['score'] = async (features) => {
    const scores = await model.score(features);
    const deviation = share * rms(scores);
    // The sum of three has a variance of 1.
    return scores.map((value) => value + deviation * (random.signed() + random.signed() + random.signed()));
  };
  return { ...model, score };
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

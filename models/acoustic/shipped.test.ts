import { Analyser, Decoder, SAMPLE_RATE } from '@sotto/speech';
import { expect, it } from 'vitest';
import { record } from './augment/effects.ts';
import { clicks, hiss, tone } from './augment/noise.ts';
import { Random } from './augment/random.ts';
import { plainFeatures } from './data/corpus.ts';
import { loadModel, readLanguage, SHIPPED } from './model.ts';

const model = await loadModel(SHIPPED);
const language = readLanguage();
const silent = (length: number): Float32Array => new Float32Array(length);

it.each(Object.entries({ silent, hiss, tone, clicks }))(
  'stays small on %s audio, and gives no word',
  async (_, make) => {
    const random = new Random(2027);
    const decoder = new Decoder(model.codebook, language);
    const words = [];
    for (const decibels of [-60, -40, -20, -10, 0, 10]) {
      const samples = make(3 * SAMPLE_RATE, random);
      record(samples, decibels);
      const scores = await model.score(plainFeatures(samples, await Analyser.create(), 'both'));
      expect(Math.max(...scores.map(Math.abs))).toBeLessThan(40);
      words.push(...decoder.push(scores), ...decoder.finish());
    }
    expect(words).toEqual([]);
  },
);

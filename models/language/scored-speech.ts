import { join } from 'node:path';
import { Analyser, spokenWords } from '@sotto/speech';
import { readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { AudioCache } from '../acoustic/data/audio.ts';
import { plainFeatures } from '../acoustic/data/corpus.ts';
import type { Model } from '../acoustic/model.ts';

export interface ScoredSpeech {
  reference: string[];
  scores: Float32Array;
}

/** Runs a network in the clear over a manifest, keeping decoded audio under `work`. */
export async function scoreManifest(manifest: string, model: Model, work: string): Promise<ScoredSpeech[]> {
  const recordings = await readManifest(manifest);
  const audio = new AudioCache(join(work, 'audio'));
  audio.decode(recordings.map(({ path }) => path));
  const analyser = await Analyser.create();
  const scored: ScoredSpeech[] = [];
  for (const { path, transcript } of recordings) {
    const scores = await model.score(plainFeatures(audio.read(path), analyser, model.featureSet));
    scored.push({ reference: spokenWords(transcript), scores });
  }
  return scored;
}

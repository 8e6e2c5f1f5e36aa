import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NETWORK_FILE } from '@sotto/dpn-core';
import {
  type Codebook,
  decodeCodebook,
  decodeLanguageModel,
  encodeCodebook,
  FEATURE_COUNT,
  type FeatureSet,
  type LanguageModel,
  SCORES_PER_FRAME,
} from '@sotto/speech';
import { FILES } from '../../packages/client/src/speech/task.ts';
import { openStream } from '../stream-network.ts';
import { readBuffer } from './data/frames.ts';

export const MODEL_FILES: readonly string[] = [NETWORK_FILE, FILES.codebook];
/** Features that the compiler sets the network's scales by. */
export const CALIBRATION_FILE = 'calibration.bin';

/** A trained network in the clear, with its codebook. */
export interface Model {
  codebook: Codebook;
  featureSet: FeatureSet;
  /** 64 scores for each frame of features. */
  score(features: Float32Array): Promise<Float32Array>;
}

export const readCodebook = (folder: string): Codebook =>
  decodeCodebook(readFileSync(join(folder, FILES.codebook)));

export const SHIPPED: string = join(import.meta.dirname, '../bundles/dictation');

/** With the rescorer that lies beside it, if one does. */
export function readLanguage(file: string = join(SHIPPED, FILES.language)): LanguageModel {
  const rescorer = join(dirname(file), FILES.rescorer);
  return decodeLanguageModel(readFileSync(file), existsSync(rescorer) ? readFileSync(rescorer) : undefined);
}

export async function loadModel(folder: string): Promise<Model> {
  const { inputName, score } = await openStream(join(folder, NETWORK_FILE));
  return {
    codebook: readCodebook(folder),
    featureSet: inputName === 'features' ? 'both' : (inputName as FeatureSet),
    score: (features) => score(features, FEATURE_COUNT),
  };
}

/** Python reads and writes the codebook's map as bare numbers: the weights, then the bias. */
export function writeMap(file: string, { weights, bias }: Codebook): void {
  writeFileSync(file, Float32Array.from([...weights, ...bias]));
}

export function writeCodebook(folder: string, mapFile: string, unitOf: Uint16Array): void {
  const map = new Float32Array(readBuffer(mapFile));
  const rows = map.length / (SCORES_PER_FRAME + 1);
  const codebook = { unitCount: rows / 2, unitOf, weights: map.slice(0, -rows), bias: map.slice(-rows) };
  writeFileSync(join(folder, FILES.codebook), encodeCodebook(codebook));
}

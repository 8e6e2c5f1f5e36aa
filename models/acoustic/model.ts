import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { readBuffer } from './data/frames.ts';

export const MODEL_FILES: readonly string[] = ['network.onnx', 'codebook.bin'];
const FRAMES_BEFORE = 9;
const FRAMES_AFTER = 7;

/** A trained network in the clear, with its codebook. */
export interface Model {
  codebook: Codebook;
  featureSet: FeatureSet;
  /** 64 scores for each frame of features. */
  score(features: Float32Array): Promise<Float32Array>;
}

export const readCodebook = (folder: string): Codebook =>
  decodeCodebook(readFileSync(join(folder, 'codebook.bin')));

export const SHIPPED: string = join(import.meta.dirname, '../bundles/dictation');

export const readLanguage = (file: string = join(SHIPPED, 'language.bin')): LanguageModel =>
  decodeLanguageModel(readFileSync(file));

export async function loadModel(folder: string): Promise<Model> {
  const session = await InferenceSession.create(join(folder, 'network.onnx'), { intraOpNumThreads: 1 });
  const [inputName] = session.inputNames;
  const score = async (features: Float32Array): Promise<Float32Array> => {
    const frames = features.length / FEATURE_COUNT;
    if (frames === 0) return features;
    const padded = FRAMES_BEFORE + frames + FRAMES_AFTER;
    const input = new Float32Array(padded * FEATURE_COUNT);
    for (let i = 0; i < features.length; i++) {
      input[(i % FEATURE_COUNT) * padded + FRAMES_BEFORE + Math.floor(i / FEATURE_COUNT)] = features[i];
    }
    const { scores } = await session.run({ [inputName]: new Tensor(input, [1, FEATURE_COUNT, padded]) });
    const output = scores.data as Float32Array;
    return features.map((_, i) => output[(i % SCORES_PER_FRAME) * frames + Math.floor(i / SCORES_PER_FRAME)]);
  };
  return {
    codebook: readCodebook(folder),
    featureSet: inputName === 'features' ? 'both' : (inputName as FeatureSet),
    score,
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
  writeFileSync(join(folder, 'codebook.bin'), encodeCodebook(codebook));
}

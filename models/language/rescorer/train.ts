import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { decodeLanguageModel } from '@sotto/speech';
import {
  EMBEDDING_SIZE,
  ENDING_COUNT,
  embeddingRows,
  encodeRescorer,
  LAYER_SIZES,
  type Matrix,
} from '@sotto/speech/language';
import { readBuffer } from '../../acoustic/data/frames.ts';
import { stageFolder } from '../../acoustic/prepare.ts';
import { runDescent } from '../../acoustic/python.ts';
import type { Corpus } from '../corpus.ts';
import { RIVALS, writeExamples } from './examples.ts';

const OWN_EMBEDDINGS = 20_000;

function toBytes(values: Float32Array, columns: number): Matrix {
  const scales = new Float32Array(values.length / columns);
  values.forEach((value, at) => {
    const row = Math.floor(at / columns);
    scales[row] = Math.max(scales[row], Math.abs(value) / 127);
  });
  return {
    scales,
    bytes: Int8Array.from(values, (x, at) => Math.round(x / scales[Math.floor(at / columns)])),
  };
}

/** The rescorer's file for a language model and the text that it was made from. The same call resumes. */
export function trainRescorer(corpus: Corpus, language: Uint8Array, count: number, work: string): Uint8Array {
  const folder = stageFolder(work, 'rescorer', createHash('sha256').update(language).digest('hex'), count);
  const [examples, out] = ['examples.u16', 'weights.f32'].map((name) => join(folder, name));
  const spellings = corpus.spellings.slice(0, OWN_EMBEDDINGS);
  const rows = spellings.length + ENDING_COUNT;
  mkdirSync(folder, { recursive: true });
  if (!existsSync(examples)) {
    console.log(`Drawing rivals for ${count} words`);
    const { ngrams } = decodeLanguageModel(language);
    writeExamples(examples, count, corpus, ngrams, embeddingRows(spellings, corpus.spellings));
  }
  const settings = { examples, out, rows, sizes: LAYER_SIZES, rivals: RIVALS };
  runDescent(join(import.meta.dirname, 'descend.py'), settings);

  const weights = new Float32Array(readBuffer(out));
  let taken = 0;
  const take = (length: number): Float32Array => {
    taken += length;
    return weights.subarray(taken - length, taken);
  };
  return encodeRescorer({
    spellings,
    embeddings: toBytes(take(rows * EMBEDDING_SIZE), EMBEDDING_SIZE),
    layers: LAYER_SIZES.slice(1).map((size, i) => ({
      ...toBytes(take(size * LAYER_SIZES[i]), LAYER_SIZES[i]),
      bias: take(size),
    })),
  });
}

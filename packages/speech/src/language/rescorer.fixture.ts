import { ENDING_COUNT } from '../text/endings.ts';
import { EMBEDDING_SIZE, LAYER_SIZES, type Matrix, type RescorerWeights } from './rescorer-file.ts';

const matrix = (rows: number, columns: number, scale: number): Matrix => ({
  bytes: new Int8Array(rows * columns).map((_, i) => 127 * Math.sin(i * i + rows)),
  scales: new Float32Array(rows).map((_, row) => (scale * (2 + Math.sin(row))) / 254),
});

/** Weights that mean nothing, and give gains of about a nat. */
export const arbitraryRescorer = (spellings: readonly string[]): RescorerWeights => ({
  spellings,
  embeddings: matrix(spellings.length + ENDING_COUNT, EMBEDDING_SIZE, 0.5),
  layers: LAYER_SIZES.slice(1).map((rows, i) => ({
    ...matrix(rows, LAYER_SIZES[i], 2 / Math.sqrt(LAYER_SIZES[i])),
    bias: new Float32Array(rows).map((_, row) => 0.1 * Math.cos(row)),
  })),
});

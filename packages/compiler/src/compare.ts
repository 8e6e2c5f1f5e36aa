import type { Network } from './network/network.ts';
import { columnsOf, momentsOf, most, rms } from './network/statistics.ts';

/** How far some outputs are from the original's, before any final softmax. */
export interface Difference {
  samples: number;
  /** The rms difference, over the standard deviation of the original's outputs. */
  error: number;
  largest: number;
  /** How many samples get another class. */
  changed: number;
}

/** The best class along the last axis. A lone score, or one that goes into a sigmoid, decides by its sign. */
function classesOf(scores: Float64Array, { outputShape, finish }: Network): string {
  const classes = finish === 'sigmoid' ? 1 : (outputShape.at(-1) ?? 1);
  return Array.from({ length: scores.length / classes }, (_, i) => {
    const row = scores.subarray(i * classes, (i + 1) * classes);
    return classes === 1 ? row[0] > 0 : row.indexOf(most(row));
  }).join();
}

/** Compares rows of a network's outputs with as many of the first rows of `expected`. */
export function compare(actual: Float64Array, expected: Float64Array, network: Network): Difference {
  const width = network.outputs.length;
  const differences = actual.map((value, i) => Math.abs(value - expected[i]));
  const size = rms(columnsOf(expected, width).map((column) => momentsOf(column).deviation));
  let changed = 0;
  for (let at = 0; at < actual.length; at += width) {
    const [got, wanted] = [actual, expected].map((rows) => classesOf(rows.subarray(at, at + width), network));
    if (got !== wanted) changed++;
  }
  // An overflow gives NaN, which must rank as the worst.
  const error = rms(differences) / size;
  return {
    samples: actual.length / width,
    error: Number.isNaN(error) ? Infinity : error,
    largest: most(differences),
    changed,
  };
}

import { columnsOf, momentsOf, most, rms } from './network/statistics.ts';

/** How far some outputs are from the original's, before any final softmax. */
export interface Difference {
  samples: number;
  /** The rms difference, over the standard deviation of the original's outputs. */
  error: number;
  largest: number;
  /** How many samples get another best class. A single output counts by its sign. */
  changed: number;
}

function choiceOf(scores: Float64Array): number {
  return scores.length === 1 ? Math.sign(scores[0]) : scores.indexOf(most(scores));
}

/** Compares rows of `width` outputs with as many of the first rows of `expected`. */
export function compare(actual: Float64Array, expected: Float64Array, width: number): Difference {
  const differences = actual.map((value, i) => Math.abs(value - expected[i]));
  const size = rms(columnsOf(expected, width).map((column) => momentsOf(column).deviation));
  let changed = 0;
  for (let at = 0; at < actual.length; at += width)
    if (choiceOf(actual.subarray(at, at + width)) !== choiceOf(expected.subarray(at, at + width))) changed++;
  // An overflow gives NaN, which must rank as the worst.
  const error = rms(differences) / size;
  return {
    samples: actual.length / width,
    error: Number.isNaN(error) ? Infinity : error,
    largest: most(differences),
    changed,
  };
}

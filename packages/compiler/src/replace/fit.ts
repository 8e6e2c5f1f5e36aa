import { Matrix, solve } from 'ml-matrix';
import { least, most } from '../network/statistics.ts';

/** Evenly spread points past the data's range get this share of the weight, so that the tails stay tame. */
const GUARD_SHARE = 0.02;
const GUARD_POINTS = 16;
const GUARD_MARGIN = 0.5;

/** The least-squares polynomial for `compute` on the points t, whose spread is about 1. */
export function fitPolynomial(t: Float64Array, compute: (t: number) => number, degree: number): number[] {
  const moments = new Float64Array(2 * degree + 1);
  const targets = new Float64Array(degree + 1);
  const include = (point: number, weight: number): void => {
    const y = compute(point);
    for (let k = 0, term = weight; k < moments.length; k++, term *= point) {
      moments[k] += term;
      if (k <= degree) targets[k] += term * y;
    }
  };
  for (const point of t) include(point, 1 / t.length);
  const [low, high] = [least(t) - GUARD_MARGIN, most(t) + GUARD_MARGIN];
  for (let i = 0; i < GUARD_POINTS; i++)
    include(low + ((high - low) * i) / (GUARD_POINTS - 1), GUARD_SHARE / GUARD_POINTS);
  const normal = new Matrix(Array.from(targets, (_, row) => [...moments.subarray(row, row + degree + 1)]));
  return solve(normal, Matrix.columnVector([...targets])).to1DArray();
}

// Polynomials up to degree 4, as products in a circuit. Coefficients run from the constant term up.
import type { Circuit } from '../network/circuit.ts';
import { affine, type Value, weightedSum } from '../network/form.ts';

export const evaluate = (coefficients: number[], t: number): number =>
  coefficients.reduceRight((sum, coefficient) => sum * t + coefficient, 0);

/**
 * Writes a1 + a2 t + a3 t^2 + a4 t^3 as (c - s t)(q0 + q1 t + q2 t^2), with c^2 + s^2 = 1. The root c / s is
 * sought by its angle, so that it may be infinite, as it is when a4 is zero.
 */
function factor([a1, a2, a3, a4 = 0]: number[]): { c: number; s: number; q: number[] } {
  const residue = (c: number, s: number): number =>
    a1 * s ** 3 + a2 * s * s * c + a3 * s * c * c + a4 * c ** 3;
  // The residue is a4 at 0 and -a4 at pi.
  let [low, high] = [0, a4 === 0 ? 0 : Math.PI];
  while (high - low > 1e-14) {
    const middle = (low + high) / 2;
    if (residue(Math.cos(middle), Math.sin(middle)) * a4 > 0) low = middle;
    else high = middle;
  }
  const [c, s] = [Math.cos(low), Math.sin(low)];
  // Divides from whichever end has the larger pivot.
  if (Math.abs(c) >= s) {
    const q1 = (a2 + (s * a1) / c) / c;
    return { c, s, q: [a1 / c, q1, (a3 + s * q1) / c] };
  }
  const q1 = ((-c * a4) / s - a3) / s;
  return { c, s, q: [(c * q1 - a2) / s, q1, -a4 / s] };
}

/** Degree 2 takes one product. Degrees 3 and 4 take two in a row, and nothing has to be carried past them. */
export function applyPolynomial(
  circuit: Circuit,
  t: Value,
  [a0, ...rest]: number[],
  position: number,
): Value {
  if (rest.length <= 2) return affine(circuit.multiply(t, affine(t, rest[1], rest[0]), position), 1, a0);
  const squares = [1, -1].map((shift) =>
    circuit.multiply(affine(t, 1, shift), affine(t, 1, shift), position),
  );
  // With u = (t + 1)^2 and v = (t - 1)^2, t = (u - v) / 4 and t^2 = (u + v) / 2 - 1.
  const quadratic = (b0: number, b1: number, b2: number): Value =>
    weightedSum(squares, [b2 / 2 + b1 / 4, b2 / 2 - b1 / 4], b0 - b2);
  const { c, s, q } = factor(rest);
  return affine(circuit.multiply(quadratic(0, c, -s), quadratic(q[0], q[1], q[2]), position), 1, a0);
}

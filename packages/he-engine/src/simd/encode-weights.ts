import { type Blend, type Instruction, shifted } from '../program/program.ts';
import type { Ring } from './ring.ts';

const SMALLEST_TRANSFORM = 32;

/** Writes a blend as the coefficients of a polynomial with `target.length` of them. */
export function writeBlend(blend: Blend, weights: Int32Array, period: number, target: Int32Array): void {
  const size = target.length;
  const gap = size / (2 * period);
  target.fill(0);
  // Y^(2 period) is -1, so a diagonal m is the sum of m[|k|] Y^k.
  for (const { at, turns } of blend) {
    for (let k = 1 - period; k < period; k++) {
      const power = (k + turns * period) * gap;
      target[power & (size - 1)] += (power & size ? -1 : 1) * weights[at + Math.abs(k)];
    }
  }
  if (blend.length > 1) for (let i = 0; i < size; i += gap) target[i] /= blend.length;
}

export interface Matrix {
  /** In NTT form a weight is the same along each of 2 x period runs. Real ones mirror, so half are kept. */
  runs: number;
  /** Centred, as [run][row][input]. */
  residues: Int32Array;
}

export function weightEncoder(
  ring: Ring,
  weights: Int32Array,
  period: number,
): (matrix: Instruction & { op: 'matrix' }) => Matrix {
  const size = Math.max(2 * period, SMALLEST_TRANSFORM);
  const runLength = size / (2 * period);
  const [coefficients, transformed, zero] = [0, 1, 2].map(() => ring.reserve(4 * size));
  return ({ prime, inputs, rows }) => {
    const roots = ring.roots('forward', prime, size);
    const [source, result] = [ring.view(coefficients, size), ring.view(transformed, size)];
    const [w, ratio] = ring.constant(1, ring.preset.primes[prime]);
    const depth = inputs.length / 2;
    const entries = rows.length * depth;
    const runs = rows.flat().some(({ turns }) => turns % 2) ? 2 * period : period;
    const residues = new Int32Array(runs * entries);
    for (let entry = 0; entry < entries; entry++) {
      writeBlend(shifted(rows[Math.floor(entry / depth)], (entry % depth) * period), weights, period, source);
      ring.kernels.forward(transformed, coefficients, size, ring.primes[prime], roots);
      ring.kernels.scaleDifference(
        transformed,
        transformed,
        zero,
        runs * runLength,
        ring.primes[prime],
        w,
        ratio,
      );
      for (let run = 0; run < runs; run++) residues[run * entries + entry] = result[run * runLength];
    }
    return { runs, residues };
  };
}

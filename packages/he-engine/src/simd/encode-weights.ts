import type { Instruction } from '../program/program.ts';
import type { Ring } from './ring.ts';

const SMALLEST_TRANSFORM = 32;

/** Writes a stored diagonal as the coefficients of a polynomial with `target.length` of them. */
export function spreadDiagonal(diagonal: Int32Array, target: Int32Array): void {
  const gap = target.length / (2 * diagonal.length);
  target[0] = diagonal[0];
  for (let k = 1; k < diagonal.length; k++) {
    target[k * gap] = diagonal[k];
    target[target.length - k * gap] = -diagonal[k];
  }
}

/** Turns the diagonals of `matrix` instructions into centred residues, as [run][row][input]. */
export function weightEncoder(
  ring: Ring,
  weights: Int32Array,
  period: number,
): (matrix: Instruction & { op: 'matrix' }) => Int32Array {
  const size = Math.max(2 * period, SMALLEST_TRANSFORM);
  const runLength = size / (2 * period);
  const [coefficients, residues, zero] = [0, 1, 2].map(() => ring.reserve(4 * size));
  return ({ prime, inputs, outputs, weightsAt, rowStride }) => {
    const roots = ring.roots('forward', prime, size);
    const [source, result] = [ring.view(coefficients, size), ring.view(residues, size)];
    const [w, ratio] = ring.constant(1, ring.preset.primes[prime]);
    const depth = inputs.length / 2;
    const entries = (outputs.length / 2) * depth;
    const encoded = new Int32Array(period * entries);
    for (let entry = 0; entry < entries; entry++) {
      const start = weightsAt + Math.floor(entry / depth) * rowStride + (entry % depth) * period;
      spreadDiagonal(weights.subarray(start, start + period), source);
      ring.kernels.forward(residues, coefficients, size, ring.primes[prime], roots);
      ring.kernels.scaleDifference(residues, residues, zero, size / 2, ring.primes[prime], w, ratio);
      for (let run = 0; run < period; run++) encoded[run * entries + entry] = result[run * runLength];
    }
    return encoded;
  };
}

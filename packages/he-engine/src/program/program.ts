// A plan, lowered to a straight line of operations on limbs. The SIMD and WebGPU engines run the same
// program, so they agree bit for bit and know nothing of CKKS.

/** Names the `degree` residues of one polynomial modulo one prime. Each limb is written once. */
export type Limb = number;

/** The limb of zeros. */
export const ZERO: Limb = 0;

/** The most inputs that one `matrix` sums; the SIMD kernel's exactness sets it. */
export const MAX_MATRIX_DEPTH = 96;

/**
 * An integer polynomial: the mean of the diagonals that start at each weights[at], each times I^turns.
 * I is X^(degree / 2), whose slots are i and -i in turn.
 */
export type Blend = { at: number; turns: number }[];

/** The same blend of the diagonals that lie `offset` weights further on. */
export const shifted = (blend: Blend, offset: number): Blend =>
  blend.map(({ at, turns }) => ({ at: at + offset, turns }));

export interface Operands {
  /** An index into the preset's primes. */
  prime: number;
  inputs: Limb[];
  outputs: Limb[];
}

/**
 * An input stands for a signed integer, and may come from another prime only if it is centred (within half
 * of its own prime). Results are right modulo `prime`; only `inverse` and `scaleDifference` must centre them.
 * Factors are from 0 to the prime.
 */
export type Instruction = Operands &
  (
    | { op: 'forward' | 'inverse' }
    /** Of inputs x and y: (x - y) factor; x + y factor; x y factor. */
    | { op: 'scaleDifference' | 'addScaled' | 'multiply'; factor: number }
    /**
     * Inputs: body, addedBody, addedMask, then the digits. With s the rotation by `step`, the outputs are
     * s(body) + addedBody + sum of s(digit j) k[key + 2j], and addedMask + sum of s(digit j) k[key + 2j + 1],
     * where k are the limbs of the prepared keys.
     */
    | { op: 'switchKey'; step: number; key: number }
    /**
     * Inputs and outputs are pairs of a body and a mask. Output r is the sum over inputs k of the input
     * times rows[r], shifted by k periods.
     */
    | { op: 'matrix'; rows: Blend[] }
  );

/** A ciphertext's limbs, by prime. */
export interface Pair {
  body: Limb[];
  mask: Limb[];
}

export const limbsOf = (pairs: Pair[]): Limb[] => pairs.flatMap(({ body, mask }) => [...body, ...mask]);

export interface Program {
  /** The request's residues, from 0 to the prime. */
  inputs: Pair[];
  /** Limbs that hold the coefficients of a blend, the same for every prime. */
  biases: { limb: Limb; blend: Blend }[];
  instructions: Instruction[];
  /** The reply's residues, centred. */
  outputs: Pair[];
}

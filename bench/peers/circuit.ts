// A plan as sums over diagonals, free of Sotto's own choice of rotations, so that each peer can make its own.
import { decodeDiagonal, type Plan, type Stage, stagesOf } from '../../packages/dpn-core/src/index.ts';

/**
 * z[o] = biases[o] + the sum over inputs i and distances d of diagonals[d][o x inputs + i] times rot(x[i], d).
 * Unless it is the last, the next layer's x[o] is z[o]^2, plus rot(x[o], carryStep) if that is given.
 */
export interface Layer {
  level: number;
  inputs: number;
  outputs: number;
  /** Outputs 2k and 2k + 1 can share a sum, as its real and imaginary parts. */
  isPaired: boolean;
  diagonals: Map<number, Float64Array[]>;
  biases: number[][];
  carryStep?: number;
}

/**
 * With several `lanes`, a ciphertext interleaves that many of the plan's: slot s of the plan's ciphertext c is
 * slot s x lanes + c mod lanes of ciphertext floor(c / lanes). Diagonals and biases hold one period.
 */
export interface Circuit {
  lanes: number;
  period: number;
  layers: Layer[];
}

export const modulo = (x: number, n: number): number => ((x % n) + n) % n;

export function interleave(ciphertexts: ArrayLike<number>[], lanes: number): number[][] {
  return Array.from({ length: Math.ceil(ciphertexts.length / lanes) }, (_, index) =>
    Array.from(
      { length: ciphertexts[0].length * lanes },
      (_, slot) => ciphertexts[index * lanes + (slot % lanes)]?.[Math.floor(slot / lanes)] ?? 0,
    ),
  );
}

export const separate = (ciphertexts: number[][], lanes: number): number[][] =>
  ciphertexts.flatMap((slots) =>
    Array.from({ length: lanes }, (_, lane) => slots.filter((_, slot) => slot % lanes === lane)),
  );

/** A lone input is encrypted into every lane, which saves the diagonals that would cross between them. */
export const packInput = (ciphertexts: ArrayLike<number>[], lanes: number): number[][] =>
  interleave(ciphertexts.length === 1 ? new Array(lanes).fill(ciphertexts[0]) : ciphertexts, lanes);

function layerOf(stage: Stage, period: number, weights: Int32Array, lanes: number, isCopied: boolean): Layer {
  const step = stage.next[0]?.carry?.step;
  const isPlain = stage.next.every(
    ({ product, carry }, i) =>
      product?.every((factor) => factor === i) && carry?.step === step && (carry?.input ?? i) === i,
  );
  if (!isPlain || stage.nextLevel !== stage.level - 1)
    throw new Error('The peers run only plans whose layers use one prime, and end in a square and a skip.');

  const stored = (at: number): Float64Array => decodeDiagonal(weights.subarray(at, at + period));
  const [inputs, outputs] = [stage.inputs, stage.outputs].map((count) => Math.ceil(count / lanes));
  const diagonals: Layer['diagonals'] = new Map();
  let at = stage.weightsAt;
  for (let output = 0; output < stage.outputs; output++) {
    for (let giant = 0; giant < stage.giantSteps; giant++) {
      for (let input = 0; input < stage.inputs; input++) {
        for (const baby of stage.babySteps) {
          const slots = stored(at);
          at += period;
          if (slots.every((weight) => weight === 0)) continue;
          const lane = output % lanes;
          const distance = (baby + giant) * lanes + (isCopied ? 0 : (input % lanes) - lane);
          const matrix =
            diagonals.get(distance) ??
            Array.from({ length: outputs * inputs }, () => new Float64Array(period * lanes));
          diagonals.set(distance, matrix);
          const diagonal = matrix[Math.floor(output / lanes) * inputs + Math.floor(input / lanes)];
          for (let slot = 0; slot < period; slot++)
            diagonal[slot * lanes + lane] += slots[(slot + giant) % period] / stage.divisor;
        }
      }
    }
  }
  const biases = Array.from({ length: stage.outputs }, (_, output) =>
    stored(stage.biasesAt + output * period),
  );
  const carryStep = step === undefined ? undefined : step * lanes;
  const isPaired = stage.isPaired && lanes === 1;
  return {
    level: stage.level,
    inputs,
    outputs,
    isPaired,
    diagonals,
    biases: interleave(biases, lanes),
    carryStep,
  };
}

export function circuitOf(plan: Plan, weights: Int32Array, lanes: number): Circuit {
  const layers = stagesOf(plan).map((stage, i) =>
    layerOf(stage, plan.period, weights, lanes, i === 0 && stage.inputs === 1),
  );
  return { lanes, period: plan.period * lanes, layers };
}

// What a peer's program reads: a circuit whose every distance is split into a baby step and a giant step.
import type { Preset } from '../../packages/he-codec/src/index.ts';
import { type Circuit, type Layer, modulo } from './circuit.ts';

export interface Steps {
  babySteps: number[];
  giantSteps: number[];
}

/** What a layer's rotations cost a peer, in any unit. */
export type Cost = (layer: Layer, steps: Steps) => number;

/**
 * Adds rot(weights x rot(x[input], baby), giant) to a sum, which is an output. In a paired layer the weights
 * have an imaginary part, and sum k is half of output 2k plus i times half of output 2k + 1.
 */
interface Term {
  sum: number;
  input: number;
  baby: number;
  giant: number;
  weights: number[];
  imaginary?: number[];
}

export interface Job extends Pick<Preset, 'degree' | 'primes'> {
  /** Each layer is timed this often, and its best time counts. */
  repeats: number;
  input: number[][];
  layers: (Omit<Layer, 'diagonals'> & Steps & { terms: Term[] })[];
}

/** What a peer's program prints. */
export interface Report {
  layerMs: number[];
  modulusBits: number;
  output: number[][];
}

/** How many of these steps move anything. */
export const rotations = (steps: number[]): number => new Set([0, ...steps]).size - 1;

export const sumsOf = ({ outputs, isPaired }: Layer): number => (isPaired ? outputs / 2 : outputs);

const MAX_GIANT_STEPS = 64;

/** Gives each layer its cheapest number of giant steps. */
export function splitLayers({ layers, period }: Circuit, cost: Cost): Job['layers'] {
  return layers.map((layer) => {
    const { diagonals, ...shape } = layer;
    const distances = [...diagonals.keys()];
    const options = Array.from({ length: MAX_GIANT_STEPS }, (_, i) => {
      const giantOf = (distance: number): number => modulo(distance, i + 1);
      const steps = {
        babySteps: [...new Set(distances.map((distance) => distance - giantOf(distance)))],
        giantSteps: [...new Set(distances.map(giantOf))],
      };
      return { giantOf, steps, cost: cost(layer, steps) };
    });
    const { giantOf, steps } = options.reduce((best, option) => (option.cost < best.cost ? option : best));
    const terms = [...diagonals].flatMap(([distance, matrix]) => {
      const giant = giantOf(distance);
      const parts = layer.isPaired ? 2 : 1;
      return Array.from({ length: sumsOf(layer) * layer.inputs }, (_, entry): Term => {
        const [sum, input] = [Math.floor(entry / layer.inputs), entry % layer.inputs];
        const [weights, imaginary] = Array.from({ length: parts }, (_, part) => {
          const diagonal = matrix[(sum * parts + part) * layer.inputs + input];
          return Array.from(diagonal, (_, slot) => diagonal[modulo(slot - giant, period)] / parts);
        });
        return { sum, input, baby: distance - giant, giant, weights, imaginary };
      });
    });
    return {
      ...shape,
      ...steps,
      terms: terms.filter(({ weights, imaginary = [] }) =>
        [...weights, ...imaginary].some((weight) => weight !== 0),
      ),
    };
  });
}

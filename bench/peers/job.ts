// What a peer's program reads: a circuit whose every distance is split into a baby step and a giant step.
import type { Preset } from '../../packages/he-codec/src/index.ts';
import { type Circuit, type Layer, modulo } from './circuit.ts';

export interface Steps {
  babySteps: number[];
  giantSteps: number[];
}

/** What a layer's rotations cost a peer, in any unit. */
export type Cost = (layer: Layer, steps: Steps) => number;

/** Adds rot(weights x rot(x[input], baby), giant) to an output. */
interface Term {
  output: number;
  input: number;
  baby: number;
  giant: number;
  weights: number[];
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
      return matrix.map((diagonal, entry) => ({
        output: Math.floor(entry / layer.inputs),
        input: entry % layer.inputs,
        baby: distance - giant,
        giant,
        weights: Array.from(diagonal, (_, slot) => diagonal[modulo(slot - giant, period)]),
      }));
    });
    return {
      ...shape,
      ...steps,
      terms: terms.filter(({ weights }) => weights.some((weight) => weight !== 0)),
    };
  });
}

// Where a convolution's weights go among a layer's diagonals.
import { type Layer, routeRotations } from '@sotto/dpn-core';
import type { Preset } from '@sotto/he-codec';
import type { Convolution } from './network.ts';

/** Calls `visit` for each weight that is not zero, with the distance in slots from its output to its input. */
export function forEachWeight(
  { inputs, taps, weights }: Convolution,
  period: number,
  visit: (weight: number, output: number, input: number, distance: number) => void,
): void {
  for (let at = 0; at < weights.length; at++) {
    if (weights[at] === 0) continue;
    const input = at % inputs;
    const output = Math.floor(at / (inputs * taps));
    const tap = Math.floor(at / inputs) % taps;
    visit(weights[at], output, input, tap * period + (input % period) - (output % period));
  }
}

/** Applying a key costs about this much of the decomposition that a hop's rotations share. */
const KEY_COST = 0.2;

/** The cheapest split of each distance into a baby step and a giant step. */
export function splitDistances(
  preset: Preset,
  distances: number[],
  inputs: number,
  layer: Omit<Layer, 'babySteps' | 'giantSteps'>,
): Layer {
  const options = [1, 2, 4, 8, 16, 32].map((giantSteps) => {
    const babySteps = [...new Set(distances.map((distance) => distance - (distance % giantSteps)))].sort(
      (a, b) => a - b,
    );
    const option = { ...layer, babySteps, giantSteps };
    const babyCost = routeRotations(preset, option, 0).reduce(
      (sum, { steps }) => sum + 1 + KEY_COST * steps.length,
      0,
    );
    return { option, cost: inputs * babyCost + layer.outputs * (giantSteps - 1) * (1 + KEY_COST) };
  });
  return options.reduce((best, next) => (next.cost < best.cost ? next : best)).option;
}

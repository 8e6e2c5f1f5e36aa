// A layer's rotations, and what the layer costs.
import { isPaired, type Layer, routeRotations } from '@sotto/dpn-core';
import { digitGroups, type Preset } from '@sotto/he-codec';
import { forEachWeight, type Placement } from './placement.ts';

/** Rough times on one core, for each prime and 8192 coefficients. They only rank packings. */
const TRANSFORM_MS = 0.008;
const DIAGONAL_MS = 0.0009;
/** Applying a key costs about this much of the decomposition that a hop's rotations share. */
const KEY_COST = 0.35;

export interface Steps {
  layer: Layer;
  /** Rotations only look ahead, so in a stream a kernel that is no staircase delays the result by one frame. */
  lead: number;
  milliseconds: number;
}

function millisecondsOf(preset: Preset, layer: Layer, { period, inputs }: Placement): number {
  const limbs = ((layer.level + 2) * preset.degree) / 8192;
  const routes = Array.from({ length: layer.next.some(({ carry }) => carry) ? inputs : 1 }, (_, input) =>
    routeRotations(preset, layer, input),
  );
  const babyHops =
    routes.flat().reduce((sum, { steps }) => sum + 1 + KEY_COST * steps.length, 0) * (inputs / routes.length);
  const sums = layer.outputs / (isPaired(preset, period, layer) ? 2 : 1);
  // An output's rescale and product cost about two rotations more, and parting a pair costs one.
  const hops = babyHops + (sums * layer.giantSteps + layer.outputs) * (1 + KEY_COST);
  const diagonals = inputs * layer.babySteps.length * sums * layer.giantSteps;
  return (
    limbs * (hops * (digitGroups(preset, layer.level).length + 1) * TRANSFORM_MS + diagonals * DIAGONAL_MS)
  );
}

/** The cheapest split of each distance into a baby step and a giant step. */
export function chooseSteps(preset: Preset, placement: Placement, level: number): Steps {
  const { period, outputs } = placement;
  const found = new Set<number>();
  forEachWeight(placement, (_weight, _output, _input, distance) => found.add(distance));
  const lead = found.values().some((distance) => distance < 0) ? 1 : 0;
  const distances = [...found].map((distance) => distance + lead * period).sort((a, b) => a - b);
  const next = placement.next.map(({ product, carry }) => ({
    product,
    carry: carry && { input: carry.input, step: (carry.step + lead) * period },
  }));
  // Hundreds of baby steps never win, and are slow to route.
  const options = [1, 2, 4, 8, 16, 32, 64]
    .filter((giantSteps) => giantSteps === 64 || distances.length <= 128 * giantSteps)
    .map((giantSteps): Steps => {
      const babySteps = [...new Set(distances.map((distance) => distance - (distance % giantSteps)))];
      const layer = { level, babySteps, giantSteps, outputs, next };
      return { layer, lead, milliseconds: millisecondsOf(preset, layer, placement) };
    });
  return options.reduce((best, option) => (option.milliseconds < best.milliseconds ? option : best));
}

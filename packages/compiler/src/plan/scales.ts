// How real values become the integers of a plan.
//
// A slot holds X = gain x (value - offset). For a square, a layer computes u = g (left + shift), so the next
// one reads gain = g^2 / curvature; for other products, the gains of the two factors multiply.
import { rescaleNoise, type Stage } from '@sotto/dpn-core';
import { type Preset, slotCount, topLevel } from '@sotto/he-codec';
import { variableOf } from '../network/form.ts';
import type { Network } from '../network/network.ts';
import { momentsOf, rms } from '../network/statistics.ts';
import type { Trace } from '../network/trace.ts';
import { forEachWeight, type Placement, type Sum } from './placement.ts';
import { INPUT_ROOT, type Profile } from './profile.ts';

export interface Coding {
  gain: number;
  offset: number;
}

export interface Scales {
  input: number;
  output: number;
  /** By variable. */
  variables: Coding[];
  ofSum(sum: Sum): Coding;
}

/** Weights and biases must stay under 2^28. These leave room for unusually large ones. */
const MAX_SUM_SIZE = 2 ** 21.5;
const MAX_WEIGHT_SCALE = 2 ** 24;

/** The error that rounding a layer's weights adds to a sum, for inputs of size 1. */
function roundingOf(placement: Placement, { divisor }: Stage): number {
  const { period, inputs, outputs, contents } = placement;
  const diagonals = new Set<number>();
  forEachWeight(placement, (_weight, output, input, distance) =>
    diagonals.add((distance * outputs + Math.floor(output / period)) * inputs + Math.floor(input / period)),
  );
  const filled = contents.reduce((count) => count + 1, 0) / (inputs * period);
  return Math.sqrt(((diagonals.size / outputs) * filled * period) / 6) / divisor;
}

/**
 * Shares each layer's primes between its inputs and its weights. With inputs of size T[j], layer j's sums have
 * size sqrt(T[j + 1]) and the relative variance (noise^2 + rounding[j]^2 T[j]^2) / T[j + 1]. This finds the T
 * with the least total, by setting each derivative to zero in turn. Only key switches keep T[0] from shrinking.
 * Pairing doubles both variances, and so leaves the balance as it is.
 */
function balance(preset: Preset, placements: Placement[], stages: Stage[], outputSize: number): number[] {
  const [{ isCyclic, period }] = placements;
  // The client averages a sample's copies, which have the same rounding but not the same noise.
  const copies = isCyclic ? slotCount(preset) / period : 1;
  const noise = rescaleNoise(preset.degree) / Math.sqrt(copies);
  const switchNoise = (30 * noise * Math.max(...preset.primes)) / preset.primes[topLevel(preset)];
  const rounding = placements.map((placement, j) => roundingOf(placement, stages[j]));
  const sizes = [...rounding.map((size) => noise / size), outputSize ** 2];
  for (let round = 0; round < 20; round++) {
    for (const [j, { divisor }] of stages.entries()) {
      const best =
        j === 0
          ? ((switchNoise ** 2 * sizes[1]) / rounding[0] ** 2) ** (1 / 4)
          : (((noise ** 2 + (rounding[j - 1] * sizes[j - 1]) ** 2) * sizes[j + 1]) /
              (2 * rounding[j] ** 2)) **
            (1 / 3);
      sizes[j] = Math.min(
        Math.max(best, (Math.sqrt(sizes[j + 1]) * divisor) / MAX_WEIGHT_SCALE),
        MAX_SUM_SIZE ** 2,
      );
    }
  }
  return sizes;
}

/** A root's gain is a compromise between all the layers that read what is tied to it. */
function rootGains(profiles: Profile[], placements: Placement[], sizes: number[]): Map<number, number> {
  const demands = placements.flatMap(({ contents }, j) =>
    contents.flatMap((variable) => {
      const { root, ratio, size } = profiles[variable];
      return { root, demand: (ratio * size) / sizes[j] };
    }),
  );
  const byRoot = Map.groupBy(demands, ({ root }) => root);
  return new Map(byRoot.entries().map(([root, tied]) => [root, 1 / rms(tied.map(({ demand }) => demand))]));
}

export function chooseScales(
  { circuit, outputs }: Network,
  trace: Trace,
  profiles: Profile[],
  placements: Placement[],
  stages: Stage[],
  preset: Preset,
  outputLimit: number,
): Scales {
  const outputSize = rms(outputs.map((output) => momentsOf(trace.of(output)).deviation));
  // The largest sound output fills at most half of the last prime, and a wrapped one lands well outside the limit.
  const largestOutput = Math.min((outputSize * preset.primes[0]) / (2 * outputLimit), MAX_SUM_SIZE);
  const sizes = balance(preset, placements, stages, largestOutput);
  let gains = rootGains(profiles, placements, sizes);
  // A skip from a coarse layer keeps a precise one's inputs small. Its sums shrink too, or its weights would not fit.
  for (const [j, { contents }] of placements.entries()) {
    const actual = contents.flatMap((variable) => {
      const { root, ratio, size } = profiles[variable];
      return ratio * size * (gains.get(root) as number);
    });
    const typical = 1 / rms(actual.map((size) => 1 / size));
    const limit = ((typical * MAX_WEIGHT_SCALE) / stages[j].divisor) ** 2;
    if (limit >= sizes[j + 1]) continue;
    sizes[j + 1] = limit;
    gains = rootGains(profiles, placements, sizes);
  }
  const output = Math.sqrt(sizes[stages.length]) / outputSize;

  const variables: Coding[] = [];
  profiles.forEach(({ root, ratio, square }, index) => {
    const { carry } = circuit.variables[index];
    const carried = carry ? carry.factor * variables[carry.variable].offset : 0;
    variables[index] = {
      gain: ratio * (gains.get(root) as number),
      offset: carried - (square ? square.curvature * square.shift ** 2 : 0),
    };
  });

  const ofSum = (sum: Sum): Coding => {
    if (sum.role === 'output') return { gain: output, offset: 0 };
    const [{ gain }, { square }] = [variables[sum.variable], profiles[sum.variable]];
    if (square) return { gain: Math.sqrt(gain * square.curvature), offset: -square.shift };
    // The two factors get the same size. One that is nearly zero counts as large as its terms, which bounds its weights.
    const [left, right] = Object.values(circuit.variables[sum.variable].product ?? {}).map((form) => {
      const terms = form.weights.map((weight, k) => weight * profiles[variableOf(form.keys[k])].size);
      return Math.max(rms(trace.of(form)), rms(terms) * Math.sqrt(terms.length));
    });
    const leftGain = Math.sqrt((Math.abs(gain) * right) / left);
    return { gain: sum.role === 'left' ? leftGain : gain / leftGain, offset: 0 };
  };
  return { input: gains.get(INPUT_ROOT) as number, output, variables, ofSum };
}

// What the planner needs to know of each variable, whatever the packing.
import { ratioOf, termsOf, type Value, variableOf } from '../network/form.ts';
import { depthOf, type Network } from '../network/network.ts';
import { average, type Moments, momentsOf } from '../network/statistics.ts';
import type { Trace } from '../network/trace.ts';

export interface Profile extends Moments {
  /** Its deviation, with a floor that keeps a dead unit's gain sane. */
  size: number;
  /** A carry adds integers as they are, so it ties gains together: this one's is `ratio` times its root's. */
  root: number;
  ratio: number;
  /** Set if its product is computed as curvature x (left + shift)^2 + a constant, from one ciphertext. */
  square?: { curvature: number; shift: number };
}

/** The inputs have one scale, and so one root. */
export const INPUT_ROOT = 0;
/** A square whose mean is more than this many of its deviations would drown in noise. */
const MAX_SQUARE_MEAN = 32;

/** For each linear layer, the variables that it reads or passes on, in order. */
export function liveVariables(network: Network): number[][] {
  const { variables, inputs } = network.circuit;
  const readBy = (values: Value[], found: Set<number>): Set<number> => {
    for (const value of values) for (const key of termsOf(value).keys) found.add(variableOf(key));
    return found;
  };
  const layers: number[][] = [[...Array(inputs).keys()]];
  let live = readBy(network.outputs, new Set());
  for (let layer = depthOf(network) - 1; layer > 0; layer--) {
    layers[layer] = [...live].sort((a, b) => a - b);
    live = new Set();
    for (const index of layers[layer]) {
      const { depth, product, carry } = variables[index];
      if (depth < layer || !product) live.add(index);
      else readBy([product.left, product.right], carry ? live.add(carry.variable) : live);
    }
  }
  return layers;
}

export function profileVariables({ circuit }: Network, live: number[][], trace: Trace): Profile[] {
  const profiles: Profile[] = [];
  const indices = [...new Set(live.flat())].sort((a, b) => a - b);
  const kindOf = (index: number): string =>
    `${circuit.variables[index].depth} ${circuit.variables[index].origin}`;
  for (const members of Map.groupBy(indices, kindOf).values()) {
    const moments = members.map((index) => momentsOf(trace.ofVariable(index)));
    const floor = average(moments.map(({ deviation }) => deviation)) / 16 || 1;
    for (const [i, index] of members.entries())
      profiles[index] = {
        ...moments[i],
        size: Math.max(moments[i].deviation, floor),
        root: INPUT_ROOT,
        ratio: 1,
      };
  }
  for (const index of indices) {
    const [{ product, carry }, profile] = [circuit.variables[index], profiles[index]];
    if (!product) continue;
    const line = ratioOf(product.right, product.left);
    profile.root = carry ? profiles[carry.variable].root : index;
    profile.ratio = carry ? profiles[carry.variable].ratio / carry.factor : Math.sign(line?.gain ?? 1);
    if (!line || line.gain * profile.ratio < 0) continue;
    const shift = line.offset / (2 * line.gain);
    const mean = Math.abs(line.gain) * (average(trace.of(product.left)) + shift) ** 2;
    if (mean <= MAX_SQUARE_MEAN * profile.size) profile.square = { curvature: line.gain, shift };
  }
  return profiles;
}

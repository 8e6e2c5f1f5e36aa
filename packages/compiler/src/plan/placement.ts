// Which slot of which ciphertext holds each variable, and each sum that a layer computes.
import type { Layer } from '@sotto/dpn-core';
import { tapOf, termsOf, type Value, variableOf } from '../network/form.ts';
import type { Network } from '../network/network.ts';
import type { Profile } from './profile.ts';

/** A factor of a variable's product, or one of the network's outputs. */
export type Sum = { form: Value } & (
  | { role: 'square' | 'left' | 'right'; variable: number }
  | { role: 'output' }
);

/** A linear layer. Slots count through its ciphertexts, at `period` each, and arrays by slot have holes. */
export interface Placement {
  period: number;
  /** One sample is copied into every frame, so a rotation wraps around within the period. */
  isCyclic: boolean;
  inputs: number;
  /** The variable in each input slot, even if it only came along in a carried ciphertext. */
  contents: number[];
  slotOf: Map<number, number>;
  outputs: number;
  sums: Sum[];
  /** As in the plan, but with each carry's step in frames. */
  next: Layer['next'];
}

type Input = Pick<Placement, 'inputs' | 'contents' | 'slotOf'>;

/** Gives the next layer's variables the first free slot at their place, among ciphertexts made the same way. */
function placeNext(
  { circuit }: Network,
  profiles: Profile[],
  live: number[],
  depth: number,
  x: Input,
  period: number,
): Pick<Placement, 'outputs' | 'sums' | 'next'> & { following: Input } {
  const [sums, next, contents]: [Sum[], Layer['next'], number[]] = [[], [], []];
  const slotOf = new Map<number, number>();
  const kinds = new Map<string, number[]>();
  let outputs = 0;
  for (const variable of live) {
    const definition = circuit.variables[variable];
    const { product, carry } =
      definition.depth === depth ? definition : { product: undefined, carry: { variable, tap: 0 } };
    const source = carry && (x.slotOf.get(carry.variable) as number);
    const carried = carry && { input: Math.floor((source as number) / period), step: carry.tap };
    const place = (source ?? definition.position) % period;
    const factors = !product ? 0 : profiles[variable].square ? 1 : 2;

    const kind = JSON.stringify([factors, carried]);
    const alike = kinds.get(kind) ?? [];
    let ciphertext = alike.find((candidate) => contents[candidate * period + place] === undefined);
    if (ciphertext === undefined) {
      ciphertext = next.push({ product: product && [outputs, outputs + factors - 1], carry: carried }) - 1;
      kinds.set(kind, [...alike, ciphertext]);
      outputs += factors;
    }
    contents[ciphertext * period + place] = variable;
    slotOf.set(variable, ciphertext * period + place);
    if (!product) continue;
    const [left, right] = (next[ciphertext].product as number[]).map((output) => output * period + place);
    sums[right] = { form: product.right, role: 'right', variable };
    sums[left] = { form: product.left, role: factors === 1 ? 'square' : 'left', variable };
  }
  for (const [ciphertext, { carry }] of next.entries()) {
    for (let place = 0; carry && place < period; place++) {
      const passenger = x.contents[carry.input * period + place];
      if (passenger !== undefined) contents[ciphertext * period + place] ??= passenger;
    }
  }
  return { outputs, sums, next, following: { inputs: next.length, contents, slotOf } };
}

export function placeLayers(
  network: Network,
  profiles: Profile[],
  live: number[][],
  period: number,
): Placement[] {
  const common = { period, isCyclic: network.contextFrames === undefined };
  let x: Input = {
    inputs: Math.ceil(live[0].length / period),
    contents: live[0],
    slotOf: new Map(live[0].map((variable) => [variable, variable])),
  };
  const hidden = live.slice(1).map((variables, layer): Placement => {
    const { following, ...placed } = placeNext(network, profiles, variables, layer + 1, x, period);
    const placement = { ...common, ...x, ...placed };
    x = following;
    return placement;
  });
  const sums = network.outputs.map((form): Sum => ({ form, role: 'output' }));
  return [...hidden, { ...common, ...x, outputs: Math.ceil(sums.length / period), sums, next: [] }];
}

/** Calls `visit` for each weight, with its two slots and the distance from its output to its input. */
export function forEachWeight(
  { period, isCyclic, sums, slotOf }: Placement,
  visit: (weight: number, output: number, input: number, distance: number) => void,
): void {
  sums.forEach(({ form }, output) => {
    const { keys, weights } = termsOf(form);
    for (let k = 0; k < keys.length; k++) {
      const input = slotOf.get(variableOf(keys[k])) as number;
      const distance = tapOf(keys[k]) * period + (input % period) - (output % period);
      visit(weights[k], output, input, isCyclic ? distance & (period - 1) : distance);
    }
  });
}

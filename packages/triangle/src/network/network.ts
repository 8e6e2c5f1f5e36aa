import type { Row } from '../field.ts';

/** A field's powers up to this one may be inputs. */
export const MAX_POWER = 3;
/** The width of what a `round` unit gives. */
export const ROUNDED_BITS = 32;

/** bias + the sum of weight x wire. The wires are the network's inputs, and then its units, in order. */
export interface Sum {
  readonly bias: bigint;
  readonly weights: ReadonlyMap<number, bigint>;
}

export interface Input {
  readonly field: number;
  readonly power: number;
}

export type Unit =
  /** The second sum if the first is not negative, else 0. A ReLU is a gate with the same sum twice. */
  | { readonly kind: 'gate'; readonly sums: [Sum, Sum] }
  | { readonly kind: 'product'; readonly sums: [Sum, Sum] }
  /** A sum that is not negative, without its lowest `shift` bits. */
  | { readonly kind: 'round'; readonly sums: [Sum]; readonly shift: number };

/** A network over whole numbers. Each unit reads any earlier wires. */
export interface Network {
  readonly inputs: readonly Input[];
  readonly units: readonly Unit[];
  /** The result's code, below 2^resultBits, is this sum without its lowest `shift` bits. */
  readonly output: { readonly sum: Sum; readonly shift: number };
  readonly resultBits: number;
  /** For rows within the published ranges, every sum and every unit is smaller than 2^widestBits. */
  readonly widestBits: number;
}

/** Every sum, in the order of evaluation. */
export function sumsOf(network: Pick<Network, 'units' | 'output'>): Sum[] {
  return [...network.units.flatMap((unit) => unit.sums), network.output.sum];
}

export function inputValues(inputs: readonly Input[], row: Row): bigint[] {
  return inputs.map(({ field, power }) => BigInt(row[field]) ** BigInt(power));
}

/** Runs the units on from the given wires. `extra` holds one more addend for each sum. */
export function propagate(
  network: Pick<Network, 'units' | 'output'>,
  inputs: readonly bigint[],
  extra: readonly bigint[] = [],
): { code: bigint; sums: bigint[]; wires: bigint[] } {
  const wires = [...inputs];
  const sums: bigint[] = [];
  const total = ({ bias, weights }: Sum): bigint => {
    let value = bias + (extra[sums.length] ?? 0n);
    for (const [wire, weight] of weights) value += weight * wires[wire];
    sums.push(value);
    return value;
  };
  for (const unit of network.units) {
    const [a, b] = unit.sums.map(total);
    if (unit.kind === 'round') wires.push(a >> BigInt(unit.shift));
    else if (unit.kind === 'product') wires.push(a * b);
    else wires.push(a >= 0n ? b : 0n);
  }
  return { code: total(network.output.sum) >> BigInt(network.output.shift), sums, wires };
}

/** The result's code, computed in the clear. */
export function runNetwork(network: Network, row: Row): bigint {
  return propagate(network, inputValues(network.inputs, row)).code;
}

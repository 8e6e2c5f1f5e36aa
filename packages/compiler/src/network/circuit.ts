import { MAX_WEIGHTS } from '@sotto/dpn-core';
import { refuse } from '../errors.ts';
import {
  affine,
  type Form,
  formOf,
  ratioOf,
  tapOf,
  termsOf,
  type Value,
  variableOf,
  weightedSum,
} from './form.ts';

/** One of the network's inputs, or left x right + carry. */
export interface Variable {
  /** The node that made it, as errors name it. */
  origin: string;
  /** Its index in that node's tensor. Layers keep this order, so that a convolution has few diagonals. */
  position: number;
  /** The most products in a row that lead to it. */
  depth: number;
  product?: { left: Form; right: Form };
  /** A skip, which a plan adds without a level. */
  carry?: { variable: number; tap: number; factor: number };
}

const MAX_VARIABLES = 200_000;

/** The variables of a polynomial network, each defined by earlier ones. The inputs come first. */
export class Circuit {
  readonly variables: Variable[];
  readonly inputs: number;
  /** The node under way. */
  origin = 'input';
  #terms = 0;

  constructor(inputs: number) {
    this.inputs = inputs;
    this.variables = Array.from({ length: inputs }, (_, position) => ({
      origin: this.origin,
      position,
      depth: 0,
    }));
  }

  depthOf(x: Value): number {
    return termsOf(x).keys.reduce((depth, key) => Math.max(depth, this.variables[variableOf(key)].depth), 0);
  }

  /** A weighted sum that counts towards the limit on weights, so that a huge network is refused early. */
  sum(values: Value[], factors: ArrayLike<number>, offset = 0): Value {
    const sum = weightedSum(values, factors, offset);
    this.#terms += termsOf(sum).keys.length;
    if (this.#terms > MAX_WEIGHTS)
      refuse(`with it the network has over ${MAX_WEIGHTS} connections; make it narrower`);
    return sum;
  }

  multiply(x: Value, y: Value, position: number): Value {
    if (typeof x === 'number') return affine(y, x);
    if (typeof y === 'number') return affine(x, y);
    const depth = 1 + Math.max(this.depthOf(x), this.depthOf(y));
    return this.#define({ origin: this.origin, position, depth, product: { left: x, right: y } });
  }

  add(x: Value, y: Value): Value {
    if (typeof x === 'number') return affine(y, 1, x);
    if (typeof y === 'number') return affine(x, 1, y);
    return this.#absorb(x, y) ?? this.#absorb(y, x) ?? weightedSum([x, y], [1, 1]);
  }

  /**
   * If `main` is one product, takes `other` into it, so that the next layer has one input and not two:
   * a z^2 + b z becomes z (a z + b), and an older variable becomes a carry.
   */
  #absorb(main: Form, other: Form): Value | undefined {
    const variable = this.variables[variableOf(main.keys[0])];
    if (main.keys.length > 1 || tapOf(main.keys[0]) > 0 || !variable.product) return undefined;
    const [weight] = main.weights;
    const { left, right } = variable.product;
    const ratio = ratioOf(other, left);
    if (ratio) {
      const product = { left, right: { ...right, constant: right.constant + ratio.gain / weight } };
      return affine(this.#define({ ...variable, product }), weight, main.constant + ratio.offset);
    }
    if (variable.carry || other.keys.length > 1 || this.depthOf(other) >= variable.depth) return undefined;
    const [key] = other.keys;
    const carry = { variable: variableOf(key), tap: tapOf(key), factor: other.weights[0] / weight };
    return affine(this.#define({ ...variable, carry }), weight, main.constant + other.constant);
  }

  #define(variable: Variable): Form {
    if (this.variables.length >= MAX_VARIABLES)
      refuse(`with it the network has over ${MAX_VARIABLES} activations; make it narrower`);
    return formOf(this.variables.push(variable) - 1);
  }
}

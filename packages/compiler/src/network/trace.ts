import type { Circuit } from './circuit.ts';
import { ratioOf, tapOf, termsOf, type Value, variableOf } from './form.ts';
import type { Network } from './network.ts';
import { columnsOf } from './statistics.ts';

/** What a circuit computes in floating point. The rows of its input are samples, or frames of a stream. */
export class Trace {
  readonly #circuit: Circuit;
  readonly #rows: number;
  readonly #variables: Float64Array[];
  readonly #values = new WeakMap<object, Float64Array>();

  constructor(circuit: Circuit, rows: ArrayLike<number>) {
    this.#circuit = circuit;
    this.#rows = rows.length / circuit.inputs;
    this.#variables = columnsOf(rows, circuit.inputs);
  }

  /** One number for each row. In a stream, the last rows are missing if x looks ahead. */
  of(x: Value): Float64Array {
    const form = termsOf(x);
    const known = this.#values.get(form);
    if (known) return known;
    const columns = Array.from(form.keys, (key) => this.ofVariable(variableOf(key)).subarray(tapOf(key)));
    const rows = columns.reduce((count, { length }) => Math.min(count, length), this.#rows);
    const sums = new Float64Array(rows).fill(form.constant);
    // Four terms at a time, to load and store the sums less often.
    for (let k = 0; k < columns.length; k += 4) {
      const [a, b = a, c = a, d = a] = columns.slice(k, k + 4);
      const [p, q = 0, r = 0, s = 0] = form.weights.subarray(k, k + 4);
      addTerms(sums, a, b, c, d, +p, +q, +r, +s);
    }
    this.#values.set(form, sums);
    return sums;
  }

  /** A variable's product, without its carry. */
  ofProduct(index: number): Float64Array {
    const { product } = this.#circuit.variables[index];
    if (!product) return this.#variables[index];
    const left = this.of(product.left);
    const ratio = ratioOf(product.right, product.left);
    const right = ratio ? left.map((x) => ratio.gain * x + ratio.offset) : this.of(product.right);
    return left.subarray(0, right.length).map((x, row) => x * right[row]);
  }

  ofVariable(index: number): Float64Array {
    if (!this.#variables[index]) {
      const { carry } = this.#circuit.variables[index];
      let values = this.ofProduct(index);
      if (carry) {
        const carried = this.ofVariable(carry.variable).subarray(carry.tap);
        values = values.subarray(0, carried.length).map((x, row) => x + carry.factor * carried[row]);
      }
      this.#variables[index] = values;
    }
    return this.#variables[index];
  }
}

function addTerms(
  sums: Float64Array,
  a: Float64Array,
  b: Float64Array,
  c: Float64Array,
  d: Float64Array,
  p: number,
  q: number,
  r: number,
  s: number,
): void {
  for (let row = 0; row < sums.length; row++) sums[row] += p * a[row] + q * b[row] + r * c[row] + s * d[row];
}

/** Rows of inputs to rows of outputs, in floating point and before any final softmax. */
export function runNetwork(
  { circuit, outputs, contextFrames = 0 }: Network,
  rows: ArrayLike<number>,
): Float64Array {
  const trace = new Trace(circuit, rows);
  const columns = outputs.map((output) => trace.of(output));
  const { length } = outputs;
  return new Float64Array((rows.length / circuit.inputs - contextFrames) * length).map(
    (_, i) => columns[i % length][Math.floor(i / length)],
  );
}

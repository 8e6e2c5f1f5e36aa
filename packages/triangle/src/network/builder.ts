import Fraction from 'fraction.js';
import { TriangleError } from '../error.ts';
import { type Field, rangeOf, unitOf } from '../field.ts';
import { bitLength, ceil, floor, ONE, power, ZERO } from '../numbers/exact.ts';
import { ends, hull, isPoint, point, product, type Range } from '../numbers/range.ts';
import { type Input, type Network, ROUNDED_BITS, type Sum, type Unit } from './network.ts';
import { fixed, grain, scaled, shifted, type Value } from './value.ts';

/** Far past any ring. Going on would only be slow. */
const HOPELESS_BITS = 2048;

/** A result is offset + code x step. Only the model party knows the two. */
export interface Scale {
  readonly offset: Fraction;
  readonly step: Fraction;
}

/** Adds units to a network, and keeps a bound on every whole number that it will compute. */
export class Builder {
  readonly #fields: readonly Field[];
  readonly #inputs: readonly Input[];
  readonly #units: Unit[] = [];
  #widestBits = 0;

  constructor(fields: readonly Field[], inputs: readonly Input[]) {
    this.#fields = fields;
    this.#inputs = inputs;
  }

  field(index: number): Value {
    const field = this.#fields[index];
    return { constant: ZERO, terms: new Map([[this.#wire(index, 1), unitOf(field)]]), range: rangeOf(field) };
  }

  /** `value` where `test` is not negative, else 0. */
  gate(test: Value, value: Value): Value {
    if (test.range.low.gte(ZERO)) return value;
    if (test.range.high.lt(ZERO)) return fixed(ZERO);
    const [testUnit, unit] = [test, value].map((side) => new Fraction(1n, grain(side).d));
    const sums: [Sum, Sum] = [this.#sum(test, testUnit), this.#sum(value, unit)];
    return this.#add({ kind: 'gate', sums }, unit, hull([value.range, point(ZERO)]));
  }

  multiply(a: Value, b: Value): Value {
    if (isPoint(a.range)) return scaled(b, a.range.low);
    if (isPoint(b.range)) return scaled(a, b.range.low);
    const range = product(a.range, b.range);
    const terms = this.#asPowers(a, b);
    if (terms) return { constant: a.constant.mul(b.constant), terms, range };
    const sums: [Sum, Sum] = [this.#sum(a, grain(a)), this.#sum(b, grain(b))];
    return this.#add({ kind: 'product', sums }, grain(a).mul(grain(b)), range);
  }

  /** The value to about 30 bits of its range, so that products of it stay narrow. */
  round(value: Value): Value {
    const width = bitLength(ceil(value.range.high.sub(value.range.low).div(grain(value))));
    if (width <= ROUNDED_BITS) return value;
    const shift = width - ROUNDED_BITS + 1;
    const { sum, offset, step, codes } = this.#quantise(value, shift);
    const range = { low: ZERO, high: step.mul(codes) };
    return shifted(this.#add({ kind: 'round', sums: [sum], shift }, step, range), offset);
  }

  /** Ends the network. Its result is exact, or else rounded to a step of at most `coarsest`. */
  finish(result: Value, coarsest?: Fraction): { network: Network; scale: Scale } {
    const value = shifted(result, result.constant.neg());
    const shift = coarsest ? Math.max(0, bitLength(floor(coarsest.div(grain(value)))) - 1) : 0;
    const { sum, offset, step, codes } = this.#quantise(value, shift);
    const resultBits = Math.max(1, bitLength(codes));
    const widestBits = Math.max(this.#widestBits, resultBits + shift);
    return {
      network: { inputs: this.#inputs, units: this.#units, output: { sum, shift }, resultBits, widestBits },
      scale: { offset: offset.add(result.constant), step },
    };
  }

  /** A sum which, without its low `shift` bits, counts the steps from `offset` to the value, up to `codes`. */
  #quantise(value: Value, shift: number): Scale & { sum: Sum; codes: bigint } {
    const unit = grain(value);
    const step = unit.mul(power(2n, shift));
    const raised = shifted(value, unit.mul((1n << BigInt(shift)) / 2n));
    const offset = step.mul(floor(unit.mul(ceil(raised.range.low.div(unit))).div(step)));
    const above = shifted(raised, offset.neg());
    return { sum: this.#sum(above, unit), offset, step, codes: floor(above.range.high.div(step)) };
  }

  /** The terms of a product of two polynomials in one field, if the powers that it needs are inputs. */
  #asPowers(a: Value, b: Value): Map<number, Fraction> | undefined {
    const owners = new Set([...a.terms.keys(), ...b.terms.keys()].map((wire) => this.#inputs[wire]?.field));
    const [field] = owners;
    if (owners.size > 1 || field === undefined) return undefined;
    const monomials = (value: Value): [number, Fraction][] => [
      [0, value.constant],
      ...value.terms.entries().map(([wire, c]): [number, Fraction] => [this.#inputs[wire].power, c]),
    ];
    const terms = new Map<number, Fraction>();
    for (const [i, x] of monomials(a)) {
      for (const [j, y] of monomials(b)) {
        if (i + j === 0) continue;
        const wire = this.#wire(field, i + j);
        if (wire < 0) return undefined;
        terms.set(wire, x.mul(y).add(terms.get(wire) ?? ZERO));
      }
    }
    return new Map(terms.entries().filter(([, coefficient]) => !coefficient.equals(ZERO)));
  }

  #wire(field: number, exponent: number): number {
    return this.#inputs.findIndex((input) => input.field === field && input.power === exponent);
  }

  #sum(value: Value, unit: Fraction): Sum {
    const whole = scaled(value, ONE.div(unit));
    this.#allow(whole.range);
    for (const wire of whole.terms.keys()) {
      if (wire >= this.#inputs.length) continue;
      const { low, high } = this.#fields[this.#inputs[wire].field];
      this.#allow(point(new Fraction(BigInt(Math.max(-low, high))).pow(this.#inputs[wire].power)));
    }
    const weights = new Map(whole.terms.entries().map(([wire, weight]) => [wire, floor(weight)]));
    return { bias: floor(whole.constant), weights };
  }

  #add(unit: Unit, coefficient: Fraction, range: Range): Value {
    this.#allow(product(range, point(coefficient.inverse())));
    const wire = this.#inputs.length + this.#units.push(unit) - 1;
    return { constant: ZERO, terms: new Map([[wire, coefficient]]), range };
  }

  #allow(range: Range): void {
    this.#widestBits = Math.max(this.#widestBits, ...ends(range).map((end) => bitLength(ceil(end.abs()))));
    if (this.#widestBits > HOPELESS_BITS) throw new TriangleError("The formula's numbers are too large.");
  }
}

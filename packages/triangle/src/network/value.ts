import Fraction from 'fraction.js';
import { ONE, ZERO } from '../numbers/exact.ts';
import { point, product, type Range, sum } from '../numbers/range.ts';

/** A number within a network that is being built: constant + the sum of coefficient x wire. */
export interface Value {
  readonly constant: Fraction;
  readonly terms: ReadonlyMap<number, Fraction>;
  readonly range: Range;
}

export function fixed(constant: Fraction): Value {
  return { constant, terms: new Map(), range: point(constant) };
}

export function scaled(value: Value, factor: Fraction): Value {
  if (factor.equals(ZERO)) return fixed(ZERO);
  return {
    constant: value.constant.mul(factor),
    terms: new Map(value.terms.entries().map(([wire, coefficient]) => [wire, coefficient.mul(factor)])),
    range: product(value.range, point(factor)),
  };
}

export function plus(a: Value, b: Value): Value {
  const terms = new Map(a.terms);
  for (const [wire, coefficient] of b.terms) {
    const total = coefficient.add(terms.get(wire) ?? ZERO);
    if (total.equals(ZERO)) terms.delete(wire);
    else terms.set(wire, total);
  }
  const constant = a.constant.add(b.constant);
  return terms.size ? { constant, terms, range: sum(a.range, b.range) } : fixed(constant);
}

export const minus = (a: Value, b: Value): Value => plus(a, scaled(b, ONE.neg()));
export const shifted = (value: Value, by: Fraction | bigint): Value => plus(value, fixed(new Fraction(by)));

/** The same value, now known to lie within `range` too. */
export function within(value: Value, range: Range): Value {
  const { low, high } = value.range;
  return {
    ...value,
    range: { low: low.gt(range.low) ? low : range.low, high: high.lt(range.high) ? high : range.high },
  };
}

/** The greatest number that divides every coefficient, and so also the value. */
export function grain(value: Value): Fraction {
  const divisor = value.terms.values().reduce((a, b) => a.gcd(b), value.constant.abs());
  return divisor.equals(ZERO) ? ONE : divisor;
}

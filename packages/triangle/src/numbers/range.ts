import type Fraction from 'fraction.js';
import { ZERO } from './exact.ts';

/** A closed interval of exact numbers. */
export interface Range {
  readonly low: Fraction;
  readonly high: Fraction;
}

export const point = (value: Fraction): Range => ({ low: value, high: value });
export const isPoint = ({ low, high }: Range): boolean => low === high || low.equals(high);
export const holdsZero = ({ low, high }: Range): boolean => low.lte(ZERO) && high.gte(ZERO);
export const ends = (range: Range): Fraction[] => (isPoint(range) ? [range.low] : [range.low, range.high]);

/** The smallest range that holds every value. */
export function around(values: Fraction[]): Range {
  return {
    low: values.reduce((a, b) => (b.lt(a) ? b : a)),
    high: values.reduce((a, b) => (b.gt(a) ? b : a)),
  };
}

export const hull = (ranges: Range[]): Range => around(ranges.flatMap(ends));

/** The image of two ranges under a function that is monotonic in each argument. */
export function corners(a: Range, b: Range, apply: (a: Fraction, b: Fraction) => Fraction): Range {
  return around(ends(a).flatMap((x) => ends(b).map((y) => apply(x, y))));
}

export const sum = (a: Range, b: Range): Range => corners(a, b, (x, y) => x.add(y));
export const product = (a: Range, b: Range): Range => corners(a, b, (x, y) => x.mul(y));

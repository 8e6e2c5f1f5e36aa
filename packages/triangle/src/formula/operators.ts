import Fraction from 'fraction.js';
import { TriangleError } from '../error.ts';
import { bitLength, fromFloat, ONE, toFloat, ZERO } from '../numbers/exact.ts';
import type { Range } from '../numbers/range.ts';
import { around, corners, ends, holdsZero, hull, isPoint, point, product, sum } from '../numbers/range.ts';

interface Definition {
  float(...args: number[]): number;
  /** Holds every result for arguments in the ranges. On points it is the value itself. */
  range(...args: Range[]): Range;
}

const MAX_EXACT_BITS = 4096;

/** Some part of the formula has no finite value somewhere in the ranges. */
export class UndefinedValue extends TriangleError {
  constructor(what: string, { low, high }: Range) {
    const [from, to] = [low, high].map((end) => Number(toFloat(end).toPrecision(6)));
    const where = from === to ? `at ${from}` : `for some values from ${from} to ${to}`;
    super(
      `${what} in the formula has no finite value ${where}, which the published ranges allow. ` +
        'Have the data party declare a narrower --range, or guard the value, as in if(x > 0, log(x), 0).',
    );
  }
}

function finite(value: number, what: string, argument: Range): Fraction {
  if (!Number.isFinite(value)) throw new UndefinedValue(what, argument);
  return fromFloat(value);
}

function monotonic(float: (x: number) => number): Definition {
  const range = (a: Range): Range => around(ends(a).map((x) => finite(float(toFloat(x)), float.name, a)));
  return { float, range };
}

function passes({ low, high }: Range, phase: number, period: number): boolean {
  return Math.floor((toFloat(high) - phase) / period) > Math.floor((toFloat(low) - phase) / period);
}

function wave(float: (x: number) => number, crest: number): Definition {
  const range = (a: Range): Range =>
    around([
      ...ends(monotonic(float).range(a)),
      ...(passes(a, crest, 2 * Math.PI) ? [ONE] : []),
      ...(passes(a, crest + Math.PI, 2 * Math.PI) ? [ONE.neg()] : []),
    ]);
  return { float, range };
}

function tangentRange(a: Range): Range {
  if (passes(a, Math.PI / 2, Math.PI)) throw new UndefinedValue('tan', a);
  return monotonic(Math.tan).range(a);
}

function powerRange(base: Range, exponent: Range): Range {
  const whole = isPoint(exponent) && exponent.low.d === 1n;
  if (exponent.low.lt(ZERO) && holdsZero(base)) throw new UndefinedValue('A division', base);
  if (!whole && base.low.lt(ZERO)) throw new UndefinedValue('A root or power', base);
  const image = corners(base, exponent, (x, y) =>
    whole && bitLength(x.n | x.d) * Number(y.n) <= MAX_EXACT_BITS
      ? x.pow(y)
      : finite(toFloat(x) ** toFloat(y), 'A power', base),
  );
  return holdsZero(base) && exponent.high.gt(ZERO) ? hull([image, point(ZERO)]) : image;
}

const truth = (certain: boolean, possible: boolean): Range => ({
  low: new Fraction(Number(certain)),
  high: new Fraction(Number(possible)),
});

export const FUNCTIONS = {
  exp: monotonic(Math.exp),
  log: monotonic(Math.log),
  log2: monotonic(Math.log2),
  log10: monotonic(Math.log10),
  sin: wave(Math.sin, Math.PI / 2),
  cos: wave(Math.cos, 0),
  tan: { float: Math.tan, range: tangentRange },
  asin: monotonic(Math.asin),
  acos: monotonic(Math.acos),
  atan: monotonic(Math.atan),
  tanh: monotonic(Math.tanh),
} satisfies Record<string, Definition>;

const DEFINITIONS = {
  ...FUNCTIONS,
  add: { float: (a, b) => a + b, range: sum },
  multiply: { float: (a, b) => a * b, range: product },
  power: { float: Math.pow, range: powerRange },
  min: { float: Math.min, range: (a, b) => corners(a, b, (x, y) => (x.lt(y) ? x : y)) },
  max: { float: Math.max, range: (a, b) => corners(a, b, (x, y) => (x.gt(y) ? x : y)) },
  abs: {
    float: Math.abs,
    range: (a) => around([...ends(a).map((x) => x.abs()), ...(holdsZero(a) ? [ZERO] : [])]),
  },
  // Conditions are 0 or 1. `step` and `zero` make them from numbers: a >= 0 and a == 0.
  step: { float: (a) => Number(a >= 0), range: (a) => truth(a.low.gte(ZERO), a.high.gte(ZERO)) },
  zero: { float: (a) => Number(a === 0), range: (a) => truth(isPoint(a) && holdsZero(a), holdsZero(a)) },
  not: { float: (a) => 1 - a, range: (a) => truth(a.high.equals(ZERO), a.low.equals(ZERO)) },
  all: {
    float: (...args) => Math.min(1, ...args),
    range: (...args) =>
      truth(
        args.every(({ low }) => low.equals(ONE)),
        args.every(({ high }) => high.equals(ONE)),
      ),
  },
  if: { float: (condition, a, b) => (condition ? a : b), range: (_condition, a, b) => hull([a, b]) },
} satisfies Record<string, Definition>;

export type Operator = keyof typeof DEFINITIONS;
export const OPERATORS: Record<Operator, Definition> = DEFINITIONS;

export const isSmooth = (op: string): boolean =>
  Object.hasOwn(FUNCTIONS, op) || ['add', 'multiply', 'power'].includes(op);
export const isComparison = (op: string): boolean => op === 'step' || op === 'zero';
export const isCondition = (op: string): boolean => isComparison(op) || op === 'not' || op === 'all';

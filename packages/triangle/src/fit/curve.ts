import type Fraction from 'fraction.js';
import { Matrix, solve } from 'ml-matrix';
import { type FloatFunction, inFloats } from '../formula/evaluate.ts';
import { type CurveFunction, nodes } from '../formula/expression.ts';
import type { Formula } from '../formula/parse.ts';
import { ceil, floor, toFloat } from '../numbers/exact.ts';
import type { Range } from '../numbers/range.ts';
import { survey } from './survey.ts';

const MAX_PLACES = 2n ** 36n;
const SPREAD_POINTS = 24;
const CHECK_POINTS = 256;
const EXPONENTIAL_INTERVALS = 4;

/** One interval's network: a weighted sum of the powers of t, which runs from -1 at `from` to 1 at `to`. */
export interface Interval {
  readonly from: number;
  readonly to: number;
  readonly weights: number[];
  readonly error: number;
}

function position({ from, to }: Pick<Interval, 'from' | 'to'>, place: number): number {
  return (2 * place - from - to) / (to - from || 1);
}

function polynomial(weights: number[], t: number): number {
  return weights.reduceRight((total, weight) => total * t + weight, 0);
}

/** A smooth function of one argument, cut into intervals. Place p is the argument origin + p x spacing. */
export class Curve implements CurveFunction {
  readonly range: Range;
  readonly origin: Fraction;
  readonly spacing: Fraction;
  readonly degree: number;
  /** Whether the places are the very values that the argument can take. */
  readonly isDiscrete: boolean;
  intervals: Interval[] = [];
  readonly #body: FloatFunction;
  readonly #exponential: boolean;
  readonly #floats: { origin: number; spacing: number; last: number };
  readonly #domain: [number, number];
  readonly #extremes: number[];
  #samples: number[] = [];

  /** `body` has one field, the argument. If that is always a multiple of `grain`, only those are fitted. */
  constructor(body: Formula, domain: Range, degree: number, grain?: Fraction) {
    const width = domain.high.sub(domain.low);
    const discrete = grain && ceil(width.div(grain)) <= MAX_PLACES ? grain : undefined;
    this.origin = discrete ? discrete.mul(ceil(domain.low.div(discrete))) : domain.low;
    this.spacing = discrete ?? width.div(MAX_PLACES);
    this.degree = degree;
    this.isDiscrete = discrete !== undefined;
    const { range, extremes } = survey(body, domain);
    this.range = range;
    this.#extremes = extremes.map(toFloat);
    this.#body = inFloats(body);
    this.#exponential = nodes(body).some(
      ({ op, args }) => op === 'exp' || (op === 'power' && args[1]?.op !== 'constant'),
    );
    const last = Number(floor(domain.high.sub(this.origin).div(this.spacing)));
    this.#floats = { origin: toFloat(this.origin), spacing: toFloat(this.spacing), last };
    this.#domain = [toFloat(domain.low), toFloat(domain.high)];
  }

  ideal(argument: number): number {
    return this.#body([Math.min(this.#domain[1], Math.max(this.#domain[0], argument))]);
  }

  fitted(argument: number): number {
    const interval = this.intervalAt(argument);
    return polynomial(interval.weights, position(interval, this.#place(argument)));
  }

  intervalAt(argument: number): Interval {
    const place = this.#place(argument);
    return this.intervals.findLast(({ from }) => from - 0.5 <= place) ?? this.intervals[0];
  }

  /** The spread of the fitted values. */
  get span(): number {
    const values = this.intervals.flatMap(({ weights }) => [-1, 0, 1].map((t) => polynomial(weights, t)));
    return Math.max(...values) - Math.min(...values);
  }

  /** Trains on the arguments that sample rows gave. An argument of an exponential is cut from the start. */
  train(samples: number[]): void {
    this.#samples = [...this.#extremes, ...samples].map((argument) => Math.round(this.#place(argument)));
    this.intervals = [this.#trained(0, this.#floats.last)];
    for (let count = 1; this.#exponential && count < EXPONENTIAL_INTERVALS; count *= 2) {
      this.halve(new Set(this.intervals));
    }
  }

  /** Cuts the chosen intervals in two, unless they have so few places that they already fit exactly. */
  halve(chosen: ReadonlySet<Interval>): void {
    this.intervals = this.intervals.flatMap((interval) => {
      const { from, to } = interval;
      if (!chosen.has(interval) || to - from <= this.degree) return [interval];
      const middle = Math.floor((from + to) / 2);
      return [this.#trained(from, middle), this.#trained(middle + 1, to)];
    });
  }

  #place(argument: number): number {
    return (argument - this.#floats.origin) / this.#floats.spacing;
  }

  /** Least squares on the samples, and on Chebyshev points, which hold the worst error down. */
  #trained(from: number, to: number): Interval {
    const at = (share: number): number => Math.round(from + share * (to - from));
    const label = (place: number): number => this.ideal(this.#floats.origin + place * this.#floats.spacing);
    const spread = Array.from({ length: SPREAD_POINTS }, (_, index) =>
      at((1 - Math.cos((Math.PI * index) / (SPREAD_POINTS - 1))) / 2),
    );
    const sampled = this.#samples.filter((place) => from <= place && place <= to).slice(0, SPREAD_POINTS);
    const places = [...new Set([...spread, ...sampled])];
    const length = Math.min(this.degree + 1, places.length);
    const powers = places.map((place) =>
      Array.from({ length }, (_, m) => position({ from, to }, place) ** m),
    );
    const weights = solve(new Matrix(powers), Matrix.columnVector(places.map(label))).to1DArray();

    const checks = [
      ...places,
      ...Array.from({ length: CHECK_POINTS }, (_, index) => at(index / CHECK_POINTS)),
    ];
    const errors = checks.map((place) => polynomial(weights, position({ from, to }, place)) - label(place));
    return { from, to, weights, error: Math.max(...errors.map(Math.abs)) };
  }
}

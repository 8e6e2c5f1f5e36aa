// Polynomials in place of the nodes that are none.
import { RETRAIN, refuse } from '../errors.ts';
import type { Circuit } from '../network/circuit.ts';
import { affine, scaledSum, type Value } from '../network/form.ts';
import type { Replacement } from '../network/network.ts';
import { average, momentsOf, rms } from '../network/statistics.ts';
import { Trace } from '../network/trace.ts';
import { fitPolynomial } from './fit.ts';
import { applyPolynomial, evaluate } from './polynomial.ts';

/** The patent's fixed polynomials, or ones of degree 2 or 4 that are fitted to each unit. */
export const METHODS = ['patent', 'quadratic', 'quartic'] as const;
export type Method = (typeof METHODS)[number];

export interface ReplaceOptions {
  method: Method;
  /** Typical input, in rows. */
  calibration: ArrayLike<number>;
}

/** A straighter quadratic is bent this much, so that it can still be computed as one square. */
const LEAST_CURVATURE = 1 / 32;

/** One unit's replacement, and on the calibration data what it should give and what it gives. */
interface Unit {
  value: Value;
  wanted: Float64Array;
  got: Float64Array;
}

export class Replacer {
  readonly replacements: Replacement[] = [];
  readonly #circuit: Circuit;
  readonly #method: Method | undefined;
  readonly #trace: Trace;

  constructor(circuit: Circuit, options?: ReplaceOptions) {
    this.#circuit = circuit;
    this.#method = options?.method;
    this.#trace = new Trace(circuit, options?.calibration ?? []);
  }

  activate(items: Value[], compute: (z: number, position: number) => number, patent?: number[]): Value[] {
    if (items.every((item) => typeof item === 'number')) return items.map(compute);
    const isFitted = this.#isFitted();
    if (!isFitted && !patent) refuse('the patent has no polynomial for it; let one be fitted');
    const moments = items.map((item) => momentsOf(this.#trace.of(item)));
    // A unit that hardly moves in the calibration data may move later, so it is fitted over a wider range.
    const leastSpread = rms(moments.map(({ deviation }) => deviation)) / 8 || 1;
    const units = items.map((item, position): Unit => {
      const z = this.#trace.of(item);
      const wanted = z.map((value) => compute(value, position));
      const centre = isFitted ? moments[position].mean : 0;
      const spread = isFitted ? Math.max(moments[position].deviation, leastSpread) : 1;
      const t = z.map((value) => (value - centre) / spread);
      const coefficients = isFitted
        ? this.#fit(t, (point) => compute(centre + spread * point, position))
        : (patent as number[]);
      const value = applyPolynomial(
        this.#circuit,
        affine(item, 1 / spread, -centre / spread),
        coefficients,
        position,
      );
      return { value, wanted, got: t.map((point) => evaluate(coefficients, point)) };
    });
    return this.#record(
      units,
      isFitted ? `a fitted ${this.#method}` : `the patent's ${patent?.length === 3 ? 'square' : 'cubic'}`,
    );
  }

  /** Scaled mean pooling: the patent's sum of each group, or the closest straight line in that sum. */
  maximum(groups: Value[][]): Value[] {
    if (groups.flat().every((item) => typeof item === 'number'))
      return groups.map((group) => Math.max(...(group as number[])));
    const isFitted = this.#isFitted();
    const units = groups.map((group): Unit => {
      const sum = scaledSum(group, 1);
      const [sums, members] = [this.#trace.of(sum), group.map((item) => this.#trace.of(item))];
      const wanted = sums.map((_, row) =>
        members.reduce((best, member) => Math.max(best, member[row]), -Infinity),
      );
      const { mean, deviation } = momentsOf(sums);
      const slope = average(sums.map((value, row) => (value - mean) * wanted[row])) / deviation ** 2;
      const gain = !isFitted ? 1 : deviation > 1e-6 * Math.abs(mean) ? slope : 1 / group.length;
      const offset = isFitted ? average(wanted) - gain * mean : 0;
      return { value: affine(sum, gain, offset), wanted, got: sums.map((value) => gain * value + offset) };
    });
    return this.#record(
      units,
      isFitted ? 'mean pooling with a fitted scale' : "the patent's scaled mean pooling",
    );
  }

  #isFitted(): boolean {
    if (!this.#method) refuse(`it is no polynomial; let it be replaced, or ${RETRAIN}`);
    return this.#method !== 'patent';
  }

  #fit(t: Float64Array, compute: (t: number) => number): number[] {
    if (this.#method === 'quartic') {
      // Where the function is straight, rounding leaves specks that would cost a product.
      const coefficients = fitPolynomial(t, compute, 4);
      return coefficients.map((value) => (Math.abs(value) < 1e-9 * rms(coefficients) ? 0 : value));
    }
    const [a0, a1, a2] = fitPolynomial(t, compute, 2);
    const bent =
      (a2 < -1e-9 * Math.abs(a1) ? -1 : 1) * Math.max(Math.abs(a2), LEAST_CURVATURE * Math.abs(a1));
    return [a0 + (a2 - bent) * rms(t) ** 2, a1, bent];
  }

  #record(units: Unit[], by: string): Value[] {
    const change = rms(units.map(({ wanted, got }) => rms(wanted.map((value, row) => value - got[row]))));
    const size = rms(units.map(({ wanted }) => momentsOf(wanted).deviation));
    this.replacements.push({ origin: this.#circuit.origin, by, error: change / (size || 1) });
    return units.map(({ value }) => value);
  }
}

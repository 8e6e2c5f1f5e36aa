import type Fraction from 'fraction.js';
import { TriangleError } from '../error.ts';
import { exactValue, type Field, type Row } from '../field.ts';
import { evaluateExactly, inFloats } from '../formula/evaluate.ts';
import { type Formula, parseFormula } from '../formula/parse.ts';
import { highestPower } from '../formula/powers.ts';
import { Builder } from '../network/builder.ts';
import { type Input, type Network, runNetwork } from '../network/network.ts';
import { fromFloat, toFloat } from '../numbers/exact.ts';
import { around } from '../numbers/range.ts';
import { compile } from './compile.ts';
import { decoder } from './decoder.ts';
import { refuseInvertible } from './invertible.ts';
import { Planner } from './plan.ts';
import { sampleRows, sampleUsualRows, toFloats } from './sample.ts';
import { isApproximate } from './structure.ts';
import { type Goal, train } from './train.ts';

export const DEFAULT_TOLERANCE = 0.01;
const MIN_TOLERANCE = 1e-6;
const TRAINING_ROWS = 4096;
const FRESH_ROWS = 2048;
/** The result's step, as a share of the error allowed. */
const STEP_SHARE = 1 / 16;

export interface FitOptions {
  /** The worst error allowed, as a share of the formula's range. */
  readonly tolerance?: number;
  /** Allows comparisons of fitted values, which may go either way where the sides are closer than this. */
  readonly margin?: number;
}

export interface Fit {
  readonly network: Network;
  /** The result that a code stands for, as decimal text. */
  decode(code: bigint): string;
  /** The formula's own value. */
  truth(row: Row): number;
  readonly report: {
    readonly exact: boolean;
    /** How many intervals each trained curve has. */
    readonly intervals: number[];
    readonly freshRows: number;
    /** The largest error on the fresh rows, and the spread of the formula's values. */
    readonly worstError: number;
    readonly span: number;
  };
}

function inputsFor(formula: Formula, fields: readonly Field[]): Input[] {
  return fields.flatMap((_, field) =>
    Array.from({ length: highestPower(formula, field) }, (_, index) => ({ field, power: index + 1 })),
  );
}

/** The ranges' corners can stretch a formula far past what usual rows give, and those need the precision. */
function usualSpan(labels: number[], span: number): number {
  const sorted = Float64Array.from(labels).sort();
  const tail = Math.floor(sorted.length / 20);
  return Math.min(span, Math.max(2 * (sorted[sorted.length - 1 - tail] - sorted[tail]), span / 32));
}

function checkOptions(tolerance: number, margin: number | undefined): void {
  if (!(tolerance >= MIN_TOLERANCE && tolerance < 1)) {
    throw new TriangleError(
      `The tolerance is a share of the formula's range, from ${MIN_TOLERANCE} to under 1.`,
    );
  }
  if (margin !== undefined && !(margin > 0)) throw new TriangleError('The margin must be above zero.');
}

/** Few samples fall near a threshold, so the compared value is checked as a network of its own. */
function checkMargin(
  { plan, allowed }: Goal,
  fields: readonly Field[],
  inputs: Input[],
  tolerance: number,
): void {
  const builder = new Builder(fields, inputs);
  const { network, scale } = builder.finish(compile(builder, plan, tolerance));
  const [{ valueFor }, ideal] = [decoder(scale), inFloats(plan)];
  for (const row of sampleRows(fields, FRESH_ROWS)) {
    if (Math.abs(toFloat(valueFor(runNetwork(network, row))) - ideal(toFloats(fields, row))) > allowed) {
      throw new TriangleError('The fit misses the margin. Narrow the ranges, or allow more.');
    }
  }
}

/** Makes the network for a formula, from what the data parties have published. */
export function fitFormula(text: string, fields: readonly Field[], options: FitOptions = {}): Fit {
  const { tolerance = DEFAULT_TOLERANCE, margin } = options;
  checkOptions(tolerance, margin);
  const names = fields.map(({ name }) => name);
  const formula = parseFormula(text, names);
  const planner = new Planner(fields);
  const plan = planner.plan(formula);
  if (planner.closeCalls.length > 0 && margin === undefined) {
    throw new TriangleError(
      'The formula compares a value that can only be fitted, so rows near the threshold could come out wrong. ' +
        'Give a margin within which either answer will do, or return the value without comparing it.',
    );
  }

  const samples = sampleRows(fields, TRAINING_ROWS);
  const rows = samples.map((row) => toFloats(fields, row));
  const inPlan = inFloats(plan);
  const labels = rows.map(inPlan);
  const exact = !isApproximate(plan);
  // A formula that is the same on every sample is judged by its size.
  const span = Math.max(...labels) - Math.min(...labels) || Math.abs(labels[0]) || 1;
  if (!Number.isFinite(span)) throw new TriangleError("The formula's values are too large.");
  refuseInvertible(formula, fields, samples);
  const allowed = exact ? 0 : tolerance * span;
  const aim =
    tolerance *
    usualSpan(
      sampleUsualRows(fields, FRESH_ROWS).map((row) => inPlan(toFloats(fields, row))),
      span,
    );
  const closeCalls = planner.closeCalls.map((difference) => ({ plan: difference, allowed: margin ?? 0 }));
  train(planner.curves, exact ? closeCalls : [{ plan, allowed: aim }, ...closeCalls], rows, tolerance);

  const inputs = inputsFor(formula, fields);
  const builder = new Builder(fields, inputs);
  const result = compile(builder, plan, tolerance);
  const { network, scale } = builder.finish(result, exact ? undefined : fromFloat(aim * STEP_SHARE));
  const { decode, valueFor } = decoder(scale, exact ? undefined : aim * STEP_SHARE);

  const truth = (row: Row): Fraction =>
    evaluateExactly(
      formula,
      row.map((units, index) => exactValue(fields[index], units)),
    );
  const gaps = planner.closeCalls.map((difference) => inFloats(difference));
  const isClear = (row: Row): boolean =>
    gaps.every((gap) => Math.abs(gap(toFloats(fields, row))) >= (margin ?? 0));
  const fresh = sampleRows(fields, FRESH_ROWS).filter(isClear);
  const errors = fresh.map((row) => valueFor(runNetwork(network, row)).sub(truth(row)).abs());
  const worstError = errors.length > 0 ? toFloat(around(errors).high) : Number.POSITIVE_INFINITY;
  if (!(worstError <= allowed)) {
    const percent = (share: number): string => `${Number((100 * share).toPrecision(3))}%`;
    throw new TriangleError(
      `The fit misses the tolerance: its worst error is ${percent(worstError / span)} of the formula's range, ` +
        `and ${percent(allowed / span)} is allowed. Narrow the ranges, or allow more.`,
    );
  }
  for (const goal of closeCalls) checkMargin(goal, fields, inputs, tolerance);
  const intervals = planner.curves.map(({ curve }) => curve.intervals.length);
  const report = { exact, intervals, freshRows: fresh.length, worstError, span };
  return { network, decode, truth: (row) => toFloat(truth(row)), report };
}

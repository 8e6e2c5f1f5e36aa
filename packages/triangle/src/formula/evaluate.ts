import type Fraction from 'fraction.js';
import { ONE, toFloat } from '../numbers/exact.ts';
import { isPoint, point, type Range } from '../numbers/range.ts';
import type { CurveFunction, Expression } from './expression.ts';
import { isComparison, OPERATORS } from './operators.ts';

/** A range that holds the expression's value whenever each field is within its own. */
export function bounds(node: Expression, fields: readonly Range[]): Range {
  if (node.op === 'constant') return point(node.value);
  if (node.op === 'field') return fields[node.index];
  if (node.op === 'curve') return node.curve.range;
  if (node.op === 'if') {
    // The branch not taken may be undefined.
    const condition = bounds(node.args[0], fields);
    if (isPoint(condition)) return bounds(node.args[condition.low.equals(ONE) ? 1 : 2], fields);
  }
  return OPERATORS[node.op].range(...node.args.map((arg) => bounds(arg, fields)));
}

/** The value of a formula: exact, but for roots and the like, which have 15 digits. */
export function evaluateExactly(formula: Expression<never>, values: readonly Fraction[]): Fraction {
  return bounds(formula, values.map(point)).low;
}

export type FloatFunction = (values: readonly number[]) => number;
export type CurveValue<Curve> = (curve: Curve, argument: number) => number;

const ideal: CurveValue<CurveFunction> = (curve, argument) => curve.ideal(argument);

/** The expression in floating point, for training. Comparisons always see the ideal curves. */
export function inFloats<C extends CurveFunction>(
  node: Expression<C>,
  curveValue: CurveValue<C> = ideal,
): FloatFunction {
  if (node.op === 'field') return (values) => values[node.index];
  if (node.op === 'constant') {
    const value = toFloat(node.value);
    return () => value;
  }
  const args = node.args.map((arg) => inFloats(arg, isComparison(node.op) ? ideal : curveValue));
  if (node.op === 'curve') return (values) => curveValue(node.curve, args[0](values));
  const { float } = OPERATORS[node.op];
  return (values) => float(...args.map((arg) => arg(values)));
}

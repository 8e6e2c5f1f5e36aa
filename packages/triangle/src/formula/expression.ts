import type Fraction from 'fraction.js';
import { TriangleError } from '../error.ts';
import { ONE } from '../numbers/exact.ts';
import type { Range } from '../numbers/range.ts';
import type { Operator } from './operators.ts';

/** Rewriting can double a formula at each level of nesting. */
const MAX_KEY_LENGTH = 100_000;

/** A function of one argument, which stands in a formula for the network that is fitted to it. */
export interface CurveFunction {
  readonly range: Range;
  ideal(argument: number): number;
}

/** A formula as a tree. Equal trees have equal keys. */
export type Expression<Curve extends CurveFunction = CurveFunction> = { readonly key: string } & (
  | { readonly op: 'constant'; readonly value: Fraction; readonly irrational: boolean; readonly args: [] }
  | { readonly op: 'field'; readonly index: number; readonly args: [] }
  | { readonly op: 'curve'; readonly curve: Curve; readonly args: [Expression<Curve>] }
  | { readonly op: Operator; readonly args: Expression<Curve>[] }
);

export function constant(value: Fraction, irrational = false): Expression<never> {
  return { op: 'constant', value, irrational, args: [], key: value.toFraction() };
}

export function field(index: number): Expression<never> {
  return { op: 'field', index, args: [], key: `#${index}` };
}

export function apply<C extends CurveFunction>(op: Operator, ...args: Expression<C>[]): Expression<C> {
  // As a square, the product is known not to be negative.
  if (op === 'multiply' && args[0].key === args[1].key) return apply('power', args[0], constant(ONE.add(1)));
  if (op === 'not' && args[0].op === 'not') return args[0].args[0];
  const key = `${op}(${args.map((arg) => arg.key)})`;
  if (key.length > MAX_KEY_LENGTH) throw new TriangleError('The formula is too complex.');
  return { op, args, key };
}

export function negate<C extends CurveFunction>(value: Expression<C>): Expression<C> {
  return apply('multiply', constant(ONE.neg()), value);
}

export function subtract<C extends CurveFunction>(a: Expression<C>, b: Expression<C>): Expression<C> {
  return apply('add', a, negate(b));
}

export function any<C extends CurveFunction>(conditions: Expression<C>[]): Expression<C> {
  if (conditions.length === 1) return conditions[0];
  return apply('not', apply('all', ...conditions.map((condition) => apply('not', condition))));
}

export function* nodes<C extends CurveFunction>(root: Expression<C>): Generator<Expression<C>> {
  yield root;
  for (const arg of root.args) yield* nodes(arg);
}

export const isConstant = ({ key }: Expression): boolean => !key.includes('#');

export function fieldsIn(root: Expression): number[] {
  return [...new Set(nodes(root).flatMap((node) => (node.op === 'field' ? [node.index] : [])))];
}

export function replace(root: Expression<never>, old: Expression, by: Expression<never>): Expression<never> {
  if (root.key === old.key) return by;
  if (root.op === 'constant' || root.op === 'field' || root.op === 'curve') return root;
  return apply(root.op, ...root.args.map((arg) => replace(arg, old, by)));
}

/** The exponent of a power that repeated multiplication gives, with a reciprocal if it is negative. */
export function wholeExponent(node: Expression): number | undefined {
  const exponent = node.op === 'power' ? node.args[1] : undefined;
  return exponent?.op === 'constant' && exponent.value.d === 1n ? exponent.value.valueOf() : undefined;
}

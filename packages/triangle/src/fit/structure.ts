import type Fraction from 'fraction.js';
import { type Field, unitOf } from '../field.ts';
import { apply, constant, type Expression, isConstant, nodes, wholeExponent } from '../formula/expression.ts';
import { isCondition, isSmooth } from '../formula/operators.ts';
import type { Formula } from '../formula/parse.ts';
import { ONE } from '../numbers/exact.ts';

/** Whether a network can only approximate the node's own operation. */
export function needsCurve(node: Expression): boolean {
  if (node.op === 'power') return (wholeExponent(node) ?? -1) < 0;
  return node.op === 'curve' || (isSmooth(node.op) && node.op !== 'add' && node.op !== 'multiply');
}

export const isPiecewisePolynomial = (root: Expression): boolean => !nodes(root).some(needsCurve);

/** Whether the node's value is only near the truth. A condition is exact, whatever it compares. */
export function isApproximate(node: Expression): boolean {
  if (node.op === 'constant') return node.irrational;
  return !isCondition(node.op) && (needsCurve(node) || node.args.some(isApproximate));
}

/** The innermost part of which the node is a smooth function of one argument. It may be the node itself. */
export function soleArgument(node: Formula): Formula {
  if (!isSmooth(node.op)) return node;
  const inner = node.args.filter((arg) => !isConstant(arg)).map(soleArgument);
  return inner.length > 0 && inner.every(({ key }) => key === inner[0].key) ? inner[0] : node;
}

/** A number that divides every value of the node, unless a curve makes it continuous. */
export function grainOf(node: Expression, fields: readonly Field[]): Fraction | undefined {
  if (node.op === 'constant') return node.value.equals(0) ? ONE : node.value.abs();
  if (node.op === 'field') return unitOf(fields[node.index]);
  if (isCondition(node.op)) return ONE;
  const grains = node.args.map((arg) => grainOf(arg, fields));
  if (needsCurve(node) || !grains.every((grain) => grain !== undefined)) return undefined;
  if (node.op === 'power') return grains[0].pow(wholeExponent(node) as number);
  return grains.reduce((a, b) => (node.op === 'multiply' ? a.mul(b) : a.gcd(b)));
}

/** The node as [numerator, denominator], with its divisions brought to the top. */
export function asRatio(node: Formula): [Formula, Formula] {
  const one = constant(ONE);
  const times = (a: Formula, b: Formula): Formula => {
    if (a.key === one.key) return b;
    return b.key === one.key ? a : apply('multiply', a, b);
  };
  const exponent = wholeExponent(node);
  if (isPiecewisePolynomial(node)) return [node, one];
  if (exponent !== undefined) {
    const size = constant(ONE.mul(Math.abs(exponent)));
    const [top, bottom] = asRatio(node.args[0] as Formula).map((part) => apply('power', part, size));
    return exponent < 0 ? [bottom, top] : [top, bottom];
  }
  if (node.op !== 'add' && node.op !== 'multiply') return [node, one];
  const [[a, b], [c, d]] = node.args.map(asRatio);
  return [node.op === 'add' ? apply('add', times(a, d), times(c, b)) : times(a, c), times(b, d)];
}

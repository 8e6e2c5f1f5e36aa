import { isConstant, wholeExponent } from '../formula/expression.ts';
import { OPERATORS, type Operator } from '../formula/operators.ts';
import type { Builder } from '../network/builder.ts';
import { fixed, minus, plus, scaled, shifted, type Value, within } from '../network/value.ts';
import { ONE } from '../numbers/exact.ts';
import { hull } from '../numbers/range.ts';
import { compileCurve } from './compile-curve.ts';
import type { Plan } from './plan.ts';
import { isApproximate } from './structure.ts';

/** Turns a plan into units. All but its curves come out exact. */
export function compile(builder: Builder, root: Plan, tolerance: number): Value {
  const done = new Map<string, Value>();
  const once = (key: string, make: () => Value): Value => done.getOrInsertComputed(key, make);
  const rounded = (node: Plan): Value => once(`round(${node.key})`, () => builder.round(valueFor(node)));
  const factor = (node: Plan): Value => (isApproximate(node) ? rounded(node) : valueFor(node));
  const step = (value: Value): Value => builder.gate(value, fixed(ONE));
  const relu = (value: Value): Value => builder.gate(value, value);
  const negated = (value: Value): Value => scaled(value, ONE.neg());

  function raise(base: Plan, exponent: number): Value {
    if (exponent < 2) return exponent ? factor(base) : fixed(ONE);
    const half = exponent >> 1;
    return once(`${base.key}^${exponent}`, () =>
      builder.multiply(raise(base, half), raise(base, exponent - half)),
    );
  }

  /** `value` where the condition holds, else 0. */
  function where(condition: Plan, value: Value): Value {
    if (condition.op === 'step') return builder.gate(valueFor(condition.args[0]), value);
    if (condition.op === 'not') return minus(value, where(condition.args[0], value));
    if (condition.op !== 'all') return builder.gate(shifted(valueFor(condition), -1n), value);
    const count = condition.args.map(valueFor).reduce(plus, fixed(ONE.mul(-condition.args.length)));
    return builder.gate(count, value);
  }

  function operate(node: Plan): Value {
    const [a, b, c] = node.args as Plan[];
    // An operator knows its result's range better than a sum of gates does.
    const bounded = (value: Value, ...args: Value[]): Value =>
      within(value, OPERATORS[node.op as Operator].range(...args.map(({ range }) => range)));
    switch (node.op) {
      case 'add':
        return plus(valueFor(a), valueFor(b));
      case 'multiply':
        if ([a, b].some(isConstant)) return builder.multiply(valueFor(a), valueFor(b));
        return builder.multiply(factor(a), factor(b));
      case 'power':
        return bounded(raise(a, wholeExponent(node) as number), factor(a), valueFor(b));
      case 'max':
      case 'min': {
        const [x, y] = [valueFor(a), valueFor(b)];
        const excess = relu(minus(x, y));
        return bounded(node.op === 'max' ? plus(y, excess) : minus(x, excess), x, y);
      }
      case 'abs':
        return bounded(minus(scaled(relu(valueFor(a)), ONE.add(1)), valueFor(a)), valueFor(a));
      case 'zero':
        return bounded(shifted(plus(step(valueFor(a)), step(negated(valueFor(a)))), -1n), valueFor(a));
      case 'not':
        return shifted(negated(valueFor(a)), 1n);
      case 'if': {
        const [yes, no] = [valueFor(b), valueFor(c)];
        return within(plus(no, where(a, minus(yes, no))), hull([yes.range, no.range]));
      }
      case 'step':
      case 'all':
        return where(node, fixed(ONE));
      default:
        throw new Error(`${node.op} was not planned`);
    }
  }

  function valueFor(node: Plan): Value {
    return once(node.key, () => {
      if (node.op === 'constant') return fixed(node.value);
      if (node.op === 'field') return builder.field(node.index);
      if (node.op === 'curve') {
        const [argument] = node.args;
        const value = node.curve.isDiscrete ? valueFor(argument) : rounded(argument);
        return compileCurve(builder, node.curve, value, tolerance);
      }
      return operate(node);
    });
  }

  return valueFor(root);
}

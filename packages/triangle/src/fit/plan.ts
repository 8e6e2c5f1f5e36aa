import { TriangleError } from '../error.ts';
import { type Field, rangeOf } from '../field.ts';
import { bounds, evaluateExactly } from '../formula/evaluate.ts';
import {
  any,
  apply,
  constant,
  type Expression,
  field,
  isConstant,
  negate,
  replace,
  subtract,
} from '../formula/expression.ts';
import { UndefinedValue } from '../formula/operators.ts';
import type { Formula } from '../formula/parse.ts';
import { MAX_POWER } from '../network/network.ts';
import { ONE, ZERO } from '../numbers/exact.ts';
import { holdsZero, isPoint, type Range } from '../numbers/range.ts';
import { Curve } from './curve.ts';
import { guarded } from './guard.ts';
import { regionsWhere } from './regions.ts';
import { asRatio, grainOf, isPiecewisePolynomial, needsCurve, soleArgument } from './structure.ts';

/** An expression in which curves stand for all that a network cannot compute exactly. */
export type Plan = Expression<Curve>;

/** Sorts a formula into what is compiled exactly and what is trained. */
export class Planner {
  /** Inner curves come before the curves that read them. */
  readonly curves: (Plan & { op: 'curve' })[] = [];
  /** The differences that comparisons test, where those rest on curves. */
  readonly closeCalls: Plan[] = [];
  readonly #fields: readonly Field[];
  readonly #ranges: Range[];
  readonly #planned = new Map<string, Plan>();

  constructor(fields: readonly Field[]) {
    this.#fields = fields;
    this.#ranges = fields.map(rangeOf);
  }

  plan(node: Formula): Plan {
    return this.#planned.getOrInsertComputed(node.key, () => this.#planAnew(node));
  }

  #planAnew(node: Formula): Plan {
    if (node.op === 'constant' || node.op === 'field' || node.op === 'curve') return node;
    if (isPiecewisePolynomial(node)) return node;
    if (node.op === 'step' || node.op === 'zero') return this.#comparison(node.op, node.args[0]);
    if (node.op === 'if') return this.#choice(node.args);

    const argument = soleArgument(node);
    const body = replace(node, argument, field(0));
    // A sum or multiple of curves is left exact, so that each is fitted to its own scale.
    const linear = node.op === 'add' || (node.op === 'multiply' && node.args.some(isConstant));
    if (argument !== node && !linear && !isPiecewisePolynomial(body))
      return this.#curve(node, body, argument);
    if (needsCurve(node)) {
      // Only a power can have two varying arguments.
      return this.plan(apply('exp', apply('multiply', node.args[1], apply('log', node.args[0]))));
    }
    return apply(node.op, ...node.args.map((arg) => this.plan(arg)));
  }

  #curve(node: Formula, body: Formula, argument: Formula): Plan {
    const inner = this.plan(argument);
    const domain = bounds(inner, this.#ranges);
    if (isPoint(domain)) return constant(evaluateExactly(body, [domain.low]), true);
    // A data party supplies a field's powers. Other arguments cost a layer for each power.
    const curve = new Curve(body, domain, inner.op === 'field' ? MAX_POWER : 2, grainOf(inner, this.#fields));
    this.curves.push({ op: 'curve', curve, args: [inner], key: `curve(${node.key})` });
    return this.curves[this.curves.length - 1];
  }

  #choice([test, yes, no]: Formula[]): Plan {
    const condition = this.plan(test);
    const truth = bounds(condition, this.#ranges);
    if (isPoint(truth)) return this.plan(truth.low.equals(ONE) ? yes : no);
    const [a, b] = [guarded(yes, condition, ONE, this.#fields), guarded(no, condition, ZERO, this.#fields)];
    return apply('if', condition, this.plan(a), this.plan(b));
  }

  /** A fitted value is near the truth, but a comparison of it can be plain wrong. So avoid fitting. */
  #comparison(op: 'step' | 'zero', difference: Formula): Plan {
    const argument = soleArgument(difference);
    const grain = grainOf(argument, this.#fields);
    if (grain) {
      const inner = this.plan(argument);
      const condition = replace(apply(op, difference), argument, field(0));
      const domain = bounds(inner, this.#ranges);
      const tests = regionsWhere(condition, domain, grain).map(({ low, high }) => {
        const sides = [
          ...(low.sub(grain).gte(domain.low) ? [subtract(inner, constant(low))] : []),
          ...(high.add(grain).lte(domain.high) ? [subtract(constant(high), inner)] : []),
        ].map((side) => apply('step', side));
        return sides.length === 1 ? sides[0] : apply('all', ...sides);
      });
      return any(tests);
    }

    const [top, bottom] = asRatio(difference);
    if (grainOf(top, this.#fields) && grainOf(bottom, this.#fields)) {
      const divisor = bounds(this.plan(bottom), this.#ranges);
      if (holdsZero(divisor)) throw new UndefinedValue('A division', divisor);
      return apply(op, this.plan(divisor.low.gt(ZERO) ? top : negate(top)));
    }

    if (op === 'zero') throw new TriangleError('A value that must be fitted cannot be tested for equality.');
    const fitted = this.plan(difference);
    this.closeCalls.push(fitted);
    return apply(op, fitted);
  }
}

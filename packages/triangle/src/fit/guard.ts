import type Fraction from 'fraction.js';
import { exactValue, type Field, rangeOf } from '../field.ts';
import { bounds } from '../formula/evaluate.ts';
import { apply, constant, type Expression, field, fieldsIn, replace } from '../formula/expression.ts';
import type { Formula } from '../formula/parse.ts';
import { around, isPoint } from '../numbers/range.ts';
import { isPiecewisePolynomial } from './structure.ts';

/**
 * A network computes both branches of an `if`, so `if(x > 0, log(x), 0)` needs a logarithm that is defined
 * everywhere. This clamps each field of a branch to where the condition can have the value `taken`.
 */
export function guarded(
  branch: Formula,
  condition: Expression,
  taken: Fraction,
  fields: readonly Field[],
): Formula {
  if (isPiecewisePolynomial(branch)) return branch;
  let result = branch;
  for (const index of fieldsIn(condition)) {
    const { low, high } = fields[index];
    const value = (units: number): Fraction => exactValue(fields[index], units);

    const firstPossible = (start: number, end: number): number => {
      const direction = Math.sign(end - start);
      let [reached, limit] = [start, end];
      while (reached !== limit) {
        const middle = reached + Math.trunc((limit - reached) / 2);
        const truth = bounds(
          condition,
          fields.map(rangeOf).with(index, around([value(start), value(middle)])),
        );
        if (isPoint(truth) && !truth.low.equals(taken)) reached = middle + direction;
        else limit = middle;
      }
      return reached;
    };

    const [from, to] = [firstPossible(low, high), firstPossible(high, low)];
    let clamped = field(index);
    if (from > low) clamped = apply('max', clamped, constant(value(from)));
    if (to < high) clamped = apply('min', clamped, constant(value(to)));
    result = replace(result, field(index), clamped);
  }
  return result;
}

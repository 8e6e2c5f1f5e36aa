import type Fraction from 'fraction.js';
import { TriangleError } from '../error.ts';
import { bounds } from '../formula/evaluate.ts';
import { UndefinedValue } from '../formula/operators.ts';
import type { Formula } from '../formula/parse.ts';
import { ceil, floor, ONE } from '../numbers/exact.ts';
import { isPoint, type Range } from '../numbers/range.ts';

const MAX_PROBES = 20_000;

/** The runs of multiples of `grain` within `domain` on which a condition of one field holds. */
export function regionsWhere(condition: Formula, domain: Range, grain: Fraction): Range[] {
  const regions: Range[] = [];
  let probes = 0;

  const decide = (part: Range): boolean | undefined => {
    if (++probes > MAX_PROBES) throw new TriangleError('A comparison in the formula changes too often.');
    try {
      const truth = bounds(condition, [part]);
      return isPoint(truth) ? truth.low.equals(ONE) : undefined;
    } catch (error) {
      // A wide part may only seem to leave the function's domain.
      if (error instanceof UndefinedValue && !isPoint(part)) return undefined;
      throw error;
    }
  };

  const search = (from: bigint, to: bigint): void => {
    const part = { low: grain.mul(from), high: grain.mul(to) };
    const holds = decide(part);
    if (holds === undefined) {
      const middle = (from + to) >> 1n;
      search(from, middle);
      search(middle + 1n, to);
    } else if (holds) {
      const joined = regions.at(-1)?.high.add(grain).equals(part.low) ? regions.pop() : undefined;
      regions.push({ low: (joined ?? part).low, high: part.high });
    }
  };

  search(ceil(domain.low.div(grain)), floor(domain.high.div(grain)));
  return regions;
}

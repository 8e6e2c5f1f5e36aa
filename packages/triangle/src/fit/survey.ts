import type Fraction from 'fraction.js';
import { bounds } from '../formula/evaluate.ts';
import type { Formula } from '../formula/parse.ts';
import { hull, type Range } from '../numbers/range.ts';

const SLICES = 64;
const HALVINGS = 32;

function cut({ low, high }: Range, count: number): Range[] {
  const edge = (index: number): Fraction => low.add(high.sub(low).mul(index).div(count));
  return Array.from({ length: count }, (_, index) => ({ low: edge(index), high: edge(index + 1) }));
}

/**
 * Bounds a function of one field, in slices, so that one such as x^2 - x + 1 does not seem to reach zero.
 * It also follows the bounds down to the highest peak and the deepest trough, which samples could miss.
 */
export function survey(body: Formula, domain: Range): { range: Range; extremes: Fraction[] } {
  const bounded = (parts: Range[]): { part: Range; image: Range }[] =>
    parts.map((part) => ({ part, image: bounds(body, [part]) }));
  const slices = bounded(cut(domain, SLICES));
  const follow = (beats: (a: Range, b: Range) => boolean): Fraction => {
    const best = (parts: typeof slices): Range =>
      parts.reduce((a, b) => (beats(b.image, a.image) ? b : a)).part;
    let part = best(slices);
    for (let step = 0; step < HALVINGS; step++) part = best(bounded(cut(part, 2)));
    return part.low;
  };
  return {
    range: hull(slices.map(({ image }) => image)),
    extremes: [follow((a, b) => a.high.gt(b.high)), follow((a, b) => a.low.lt(b.low))],
  };
}

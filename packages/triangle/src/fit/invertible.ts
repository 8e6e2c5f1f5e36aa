import { TriangleError } from '../error.ts';
import type { Field, Row } from '../field.ts';
import { inFloats } from '../formula/evaluate.ts';
import { fieldsIn } from '../formula/expression.ts';
import type { Formula } from '../formula/parse.ts';
import { toFloats } from './sample.ts';
import { soleArgument } from './structure.ts';

const POINTS = 1000;
/** A flat corner, or a range rounded to just below zero, does not save a formula. */
const MAX_TELLING_SHARE = 0.9;

const differ = (a: number, b: number): boolean =>
  Math.abs(a - b) > 1e-13 * Math.max(Math.abs(a), Math.abs(b));

/** The share of points on a graph whose height occurs nowhere else: at another point, or between two. */
function tellingShare(heights: number[]): number {
  const rise = (i: number): number => Math.abs(heights[i + 1] - heights[i]) || 0;
  const isJump = (i: number): boolean => rise(i) > 4 * Math.max(rise(i - 1), rise(i + 1));
  const crosses = (i: number, y: number): boolean =>
    (heights[i] - y) * (heights[i + 1] - y) < 0 && !isJump(i);
  const telling = heights.filter((y, at) =>
    heights.every((other, i) => i === at || (other !== y && !crosses(i, y))),
  );
  return telling.length / heights.length;
}

/** Refuses a formula that depends on one field alone and can be inverted. */
export function refuseInvertible(formula: Formula, fields: readonly Field[], rows: Row[]): void {
  const float = inFloats(formula);
  const value = (row: Row): number => float(toFloats(fields, row));
  const named = fieldsIn(formula);
  const matters = (index: number): boolean =>
    rows.some((row, at) => differ(value(row), value(row.with(index, rows[(at + 1) % rows.length][index]))));
  const used = named.length === 1 ? named : named.filter(matters);
  if (used.length !== 1) return;

  const { name, low, high } = fields[used[0]];
  const steps = Math.min(POINTS, high - low);
  const units = Array.from(
    { length: steps + 1 },
    (_, i) => low + Math.round((i * (high - low)) / (steps || 1)),
  );
  const heights = units.map((x) => value(rows[0].with(used[0], x)));
  // Far along a sigmoid, a double stops changing, though the function does not.
  const smooth = soleArgument(formula).op === 'field';
  const distinct = smooth ? heights.filter((y, i) => y !== heights[i - 1]) : heights;
  if (distinct.length > 1 && tellingShare(distinct) >= MAX_TELLING_SHARE) {
    throw new TriangleError(
      `The formula depends on "${name}" alone and can be inverted, so its result would give "${name}" away. ` +
        'Compare it with a threshold, or combine it with another field.',
    );
  }
}

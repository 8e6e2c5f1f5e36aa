import type { Field } from './field.ts';

const BUCKETS = 16;
/** No published bucket describes fewer rows than this, unless it is the only one. */
export const THIN_BUCKET_ROWS = 10;

function* rungs(): Generator<number> {
  yield* [1, 10, 20, 30, 40, 50, 60, 80];
  for (let decade = 10; ; decade *= 10) {
    for (const lead of [10, 15, 20, 30, 40, 50, 60, 80]) yield lead * decade;
  }
}

/** The next round number strictly above. At least two values lead to each, so it never names the extreme. */
function roundUp(units: number): number {
  let below = 0;
  for (const rung of rungs()) {
    if (rung > units && units >= -1) return rung;
    if (units < -1 && rung >= -units) return -below;
    below = rung;
  }
  throw new Error('unreachable');
}

export function roundOutward(least: number, greatest: number): { low: number; high: number } {
  return { low: -roundUp(-least), high: roundUp(greatest) };
}

/** Counts the values in equal buckets, merges the thin ones, and rounds the counts to percentages. */
export function histogram(low: number, high: number, values: Iterable<number>): Field['histogram'] {
  const width = Math.ceil((high - low + 1) / BUCKETS);
  const counts = new Array<number>(BUCKETS).fill(0);
  for (const value of values) counts[Math.floor((value - low) / width)]++;
  const total = counts.reduce((a, b) => a + b);

  const buckets: Field['histogram'] = [];
  let pending = 0;
  let remaining = total;
  counts.forEach((count, index) => {
    pending += count;
    remaining -= count;
    if (pending < THIN_BUCKET_ROWS || remaining < THIN_BUCKET_ROWS) return;
    buckets.push({ upTo: low + (index + 1) * width - 1, percent: percentOf(pending, total) });
    pending = 0;
  });
  return [...buckets, { upTo: high, percent: total ? percentOf(pending, total) : 100 }];
}

function percentOf(count: number, total: number): number {
  return Math.max(1, Math.round((100 * count) / total));
}

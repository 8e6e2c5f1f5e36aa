import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { histogram, roundOutward, THIN_BUCKET_ROWS } from './publish.ts';

test('a rounded range lies strictly outside the extremes, and a neighbouring extreme gives the same end', () => {
  const check = (value: number): void => {
    const { low, high } = roundOutward(value, value);
    expect(low).toBeLessThan(value);
    expect(high).toBeGreaterThan(value);
    const neighbours = [value - 1, value + 1].map((other) => roundOutward(other, other));
    expect(neighbours.map((range) => range.low)).toContain(low);
    expect(neighbours.map((range) => range.high)).toContain(high);
  };
  for (let value = -220; value <= 220; value++) check(value);
  fc.assert(fc.property(fc.integer({ min: -1e15, max: 1e15 }), check));
  expect(roundOutward(23, 67)).toEqual({ low: 20, high: 80 });
});

test('no bucket describes a handful of rows, and the buckets cover the range', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -50, max: 949 }), { minLength: 1, size: 'large' }), (values) => {
      const buckets = histogram(-50, 949, values);
      expect(buckets.at(-1)?.upTo).toBe(949);
      for (const [index, { upTo, percent }] of buckets.entries()) {
        const rows = values.filter(
          (value) => value > (buckets[index - 1]?.upTo ?? -51) && value <= upTo,
        ).length;
        expect(rows).toBeGreaterThanOrEqual(Math.min(THIN_BUCKET_ROWS, values.length));
        expect(Math.abs(percent - (100 * rows) / values.length)).toBeLessThanOrEqual(1);
      }
    }),
  );
});

test('an outlier gets no bucket of its own', () => {
  expect(histogram(0, 1000, [...new Array(50).fill(3), 990])).toEqual([{ upTo: 1000, percent: 100 }]);
});

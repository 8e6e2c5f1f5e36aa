import { expect, test } from 'vitest';
import { decodeDiagonal, encodeDiagonal, encodePair } from './diagonals.ts';

const PERIOD = 512;
const slots = [1, 2].map((seed) =>
  Float64Array.from({ length: PERIOD }, (_, i) => 5000 * Math.sin(seed * i * i)),
);
const varianceOf = (encoded: Float64Array[]): number =>
  encoded
    .flatMap((m, k) => Array.from(decodeDiagonal(m), (value, i) => (value - slots[k][i]) ** 2))
    .reduce((sum, square) => sum + square) /
  (2 * PERIOD);

test('rounding moves a slot by sqrt(period / 6)', () => {
  expect(varianceOf(slots.map(encodeDiagonal)) / (PERIOD / 6)).toBeCloseTo(1, 0.7);
});

test('a pair can be halved exactly, for twice the variance', () => {
  const [a, b] = encodePair(slots[0], slots[1]);
  const sums = [a[0], b[0], ...a.slice(1).map((value, k) => value + b[PERIOD - 1 - k])];
  expect(sums.filter((sum) => sum % 2 !== 0)).toEqual([]);
  expect(varianceOf([a, b]) / (PERIOD / 3)).toBeCloseTo(1, 0.7);
});

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Ring } from './ring.ts';

describe.each([64, 128, 256, 512])('modulo 2^%i', async (bits) => {
  const ring = await Ring.create(bits);
  const wrap = (value: bigint): bigint => BigInt.asUintN(bits, value);
  const element = fc.oneof(
    fc.bigInt(0n, wrap(-1n)),
    fc.constantFrom(0n, 1n, wrap(-1n), 2n ** 64n - 1n, 2n ** 32n),
  );
  const line = fc.array(element, { minLength: 32, maxLength: 32 });

  test('the kernel agrees with BigInt', () => {
    fc.assert(
      fc.property(line, line, fc.integer({ min: -bits, max: bits }), (a, b, by) => {
        const [x, y] = [ring.encode(a), ring.encode(b)];
        expect(ring.decode(ring.add(x, y))).toEqual(a.map((v, i) => wrap(v + b[i])));
        expect(ring.decode(ring.subtract(x, y))).toEqual(a.map((v, i) => wrap(v - b[i])));
        expect(ring.decode(ring.multiply(x, y))).toEqual(a.map((v, i) => wrap(v * b[i])));
        expect(ring.decode(ring.shift(x, by))).toEqual(a.map((v) => wrap(v << BigInt(by))));
        // 8 x 4 weights by 4 x 8 values.
        const cell = (at: number): bigint =>
          [0, 1, 2, 3].reduce((sum, k) => sum + a[(at >> 3) * 4 + k] * b[k * 8 + (at & 7)], 0n);
        expect(ring.decode(ring.matrix(x, y, 8))).toEqual(
          Array.from({ length: 64 }, (_, at) => wrap(cell(at))),
        );
      }),
      { numRuns: 40 },
    );
  });
});

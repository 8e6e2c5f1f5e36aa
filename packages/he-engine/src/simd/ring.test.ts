// Each kernel against BigInt arithmetic, at the ends of the ranges that its comment allows.
import { galoisElement, PRESETS } from '@sotto/he-codec';
import { describe, expect, test } from 'vitest';
import { wasm as narrowWasm } from '../../generated/narrow-ring.ts';
import { automorphismSources, powerMod, reverseBits, smallestRoot } from '../modular.ts';
import { MAX_MATRIX_DEPTH } from '../program/program.ts';
import { Ring } from './ring.ts';
import { storeMoves } from './simd-engine.ts';

const U = 2 ** 28;
const narrow = new WebAssembly.Module(narrowWasm);
const rings = new Map(PRESETS.map((preset) => [preset.primes, preset]));
const cases = [...rings.values()].flatMap((preset) =>
  Object.entries({ 'as served': new Ring(preset), narrow: new Ring(preset, narrow) }).flatMap(
    ([form, ring]) =>
      [Math.min(...preset.primes), Math.max(...preset.primes)].map((q) => ({
        ring,
        q,
        form,
        name: preset.name,
        index: preset.primes.indexOf(q),
      })),
  ),
);

/** All at the top, all at the bottom, mixed ends, and spread between them. */
function patterns(length, low, high, salt = 1) {
  const hash = (i) => (Math.imul(Math.imul(i + salt, 2654435761) ^ (i >>> 3), 2246822519) >>> 0) / 2 ** 32;
  const picks = [
    (i) => high - (i % 5),
    (i) => low + (i % 5),
    (i) => (hash(i) < 0.5 ? low : high),
    (i) => low + hash(i) * (high - low),
  ];
  return picks.map((pick) => Int32Array.from({ length }, (_, i) => pick(i)));
}

describe.each(cases)('$name, prime $q, $form', ({ ring, q, index }) => {
  const { kernels } = ring;
  const n = ring.preset.degree;
  const prime = ring.primes[index];
  const half = (q - 1) / 2;
  const mod = (x) => Number(((BigInt(x) % BigInt(q)) + BigInt(q)) % BigInt(q));
  const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const output = ring.reserve(4 * n);
  const PLACES = [0, 1, 2, 3, 77, n / 2 - 1, n / 2, n - 1];

  test('forward evaluates at the odd powers of the root, in bit-reversed order', () => {
    const root = smallestRoot(n, q);
    for (const x of patterns(n, -2.5 * U, 2.5 * U)) {
      kernels.forward(output, ring.store(x), n, prime, ring.roots('forward', index));
      const y = ring.view(output);
      expect(largest(y)).toBeLessThanOrEqual(4.75 * U);
      for (const i of PLACES) {
        const point = BigInt(powerMod(root, 2 * reverseBits(i, n) + 1, q));
        expect(mod(y[i])).toBe(
          mod(x.reduceRight((sum, value) => (sum * point + BigInt(value)) % BigInt(q), 0n)),
        );
      }
    }
  });

  test('inverse undoes it, and centres', () => {
    for (const x of patterns(n, -1.99 * U, 1.99 * U)) {
      kernels.inverse(output, ring.store(x), n, prime, ring.roots('inverse', index));
      expect(largest(ring.view(output))).toBeLessThanOrEqual(half);
      kernels.forward(output, output, n, prime, ring.roots('forward', index));
      expect(ring.view(output).every((value, i) => (value - x[i]) % q === 0)).toBe(true);
    }
  });

  test('a product stays within its range for every kind of constant', () => {
    const x = Int32Array.from(patterns(16, -7.99 * U, 7.99 * U).flatMap((values) => [...values]));
    const edges = x.map((value, i) => (value & ~0xffff) | [0, 0x7fff, 0x8000, 0xffff][i % 4]);
    const [from, zero] = [ring.store(edges), ring.reserve(4 * x.length)];
    for (const w of [...patterns(500, 0, q - 1)[3], ...patterns(100, half - 4096, half + 4096)[3]]) {
      kernels.addScaled(output, zero, from, x.length, prime, ...ring.constant(w, q));
      const isRight = (y, i) =>
        Math.abs(y - q / 2) <= q * (1 + Math.abs(edges[i]) / 2 ** 33) &&
        mod(y) === mod(BigInt(edges[i]) * BigInt(w));
      expect(ring.view(output, x.length).every(isRight)).toBe(true);
    }
  });

  test.each([
    {
      op: 'scaleDifference',
      xBound: 4 * U,
      yBound: 3.99 * U,
      bound: half,
      wanted: (x, y, w) => (x - y) * w,
      unit: 1n,
    },
    {
      op: 'addScaled',
      xBound: 6 * U,
      yBound: 7.99 * U,
      bound: 7.75 * U,
      wanted: (x, y, w) => x + y * w,
      unit: 1n,
    },
    {
      op: 'multiply',
      xBound: 8 * U - 1,
      yBound: 8 * U - 1,
      bound: 1.75 * U,
      wanted: (x, y, w) => x * y * w,
      unit: 2n ** 32n,
    },
  ])('$op', ({ op, xBound, yBound, bound, wanted, unit }) => {
    for (const x of patterns(64, -xBound, xBound)) {
      for (const y of patterns(64, -yBound, yBound, 5)) {
        for (const w of [0, 1, half, half + 1, q - 1, 12345]) {
          kernels[op](output, ring.store(x), ring.store(y), 64, prime, ...ring.constant(w, q));
          const result = ring.view(output, 64);
          expect(largest(result)).toBeLessThanOrEqual(bound);
          expect(Array.from(result, (value) => mod(BigInt(value) * unit))).toEqual(
            Array.from(x, (value, i) => mod(wanted(BigInt(value), BigInt(y[i]), BigInt(w)))),
          );
        }
      }
    }
  });

  test('switchKey, with 16 digits', () => {
    const sources = automorphismSources(galoisElement(ring.preset, 8), n);
    const moves = storeMoves(ring, 8);
    const mask = ring.reserve(4 * n);
    for (const [i, digit] of patterns(n, -4.75 * U, 4.75 * U).entries()) {
      const key = patterns(n, -half, half, 3)[i < 2 ? 0 : i];
      const added = patterns(n, -2.25 * U, 2.25 * U, 9)[i];
      const [addedAt, digitAt] = [ring.store(added), ring.store(digit)];
      const limbs = ring.store([output, mask, addedAt, addedAt, addedAt, ...new Array(16).fill(digitAt)]);
      kernels.switchKey(limbs, 16, ring.store(key), 0, moves, n, prime);
      expect(largest([...ring.view(output), ...ring.view(mask)])).toBeLessThanOrEqual(1.25 * U);
      for (const at of PLACES) {
        const sum = mod(16n * BigInt(digit[sources[at]]) * BigInt(key[at]));
        expect(mod(BigInt(ring.view(mask)[at] - added[at]) * 2n ** 32n)).toBe(sum);
        expect(mod(BigInt(ring.view(output)[at] - added[at] - added[sources[at]]) * 2n ** 32n)).toBe(sum);
      }
    }
  });

  test.each([
    [4, 8],
    [8, 8],
    [16, 2],
  ])(
    'multiplyMatrix, at its greatest depth, with odd rows, runs of %i and weights for %i',
    (runLength, runs) => {
      const [rows, depth, size] = [3, MAX_MATRIX_DEPTH, 64];
      const period = size / 2 / runLength;
      for (const x of patterns(2 * depth * size, -U / 4, 1.25 * U)) {
        for (const w of patterns(runs * rows * depth, -half, half, 7)) {
          const inputs = ring.store(x);
          const limbs = (start, count) => Array.from({ length: count }, (_, i) => start + 4 * size * i);
          const list = ring.store([...limbs(output, 2 * rows), ...limbs(inputs, 2 * depth)]);
          kernels.multiplyMatrix(
            list,
            rows,
            depth,
            ring.store(w),
            period,
            size,
            prime,
            ring.reserve(depth * 256),
            runs,
          );
          const result = ring.view(output, 2 * rows * size);
          const wanted = Array.from(result, (_, at) => {
            const [limb, i] = [Math.floor(at / size), at % size];
            const run = Math.floor((i < runs * runLength ? i : size - 1 - i) / runLength);
            let sum = 0n;
            for (let k = 0; k < depth; k++)
              sum +=
                BigInt(x[(2 * k + (limb & 1)) * size + i]) *
                BigInt(w[(run * rows + (limb >> 1)) * depth + k]);
            return mod(sum);
          });
          expect(Array.from(result, mod)).toEqual(wanted);
          expect(largest(result)).toBeLessThanOrEqual(half + 2 ** 16);
        }
      }
    },
  );

  test("a word at or above SEAL's bound gives way to the next spare one", () => {
    const most = 2n ** 64n - 1n;
    const bound = most - (most % BigInt(q)) - 1n;
    const words = ring.store(
      new Int32Array(BigUint64Array.of(bound - 1n, bound, 5n, most, most, 6n, 7n, 8n).buffer),
    );
    expect(kernels.sampleResidues(output, words, 4, q, words + 32)).toBe(words + 56);
    expect([...ring.view(output, 4)]).toEqual([mod(bound - 1n), 6, 5, 7]);
  });
});

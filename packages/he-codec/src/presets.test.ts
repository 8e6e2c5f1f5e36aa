import { checkPrimeSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { bitLength, keySteps, PRESETS, type Preset, presetNamed } from './presets.ts';
import { loadSeal } from './seal/context.ts';
import { keyBytes } from './wire.ts';

const LIMITS = { 8192: 214, 16384: 430 };
const bitsOf = ({ primes }: Preset): number => primes.reduce((sum, prime) => sum + bitLength(prime), 0);

test.each(PRESETS)('$name is within the 128-bit limit, with primes that the kernels can take', (preset) => {
  expect(bitsOf(preset)).toBeLessThanOrEqual(LIMITS[preset.degree]);
  expect(new Set(preset.primes).size).toBe(preset.primes.length);
  for (const prime of preset.primes) {
    expect(checkPrimeSync(BigInt(prime))).toBe(true);
    expect(prime % (2 * preset.degree)).toBe(1);
    expect(2 ** 28 % prime).toBeLessThanOrEqual(2 ** 23);
  }
});

test.each(PRESETS)('$name with one bit too many, which SEAL would allow, is refused', async (preset) => {
  const primes = [...preset.primes, 2 ** (LIMITS[preset.degree] - bitsOf(preset))];
  await expect(loadSeal({ ...preset, primes })).rejects.toThrow('below 128-bit security');
});

// Stored bundles name a preset, and remembered keys hold its id and its steps.
test.each([
  ['ckks-8192', 1, [0, 1, 8, 16, 24, 32, 128], 6_357_768],
  ['ckks-8192-paired', 3, [0, 1, 16, -1, 32, 128], 6_576_584],
])('%s keeps its id and its keys', (name, id, steps, bytes) => {
  const preset = presetNamed(name);
  expect([preset.id, keySteps(preset), keyBytes(preset)]).toEqual([id, steps, bytes]);
});

import { checkPrimeSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { bitLength, PRESETS, type Preset } from './presets.ts';
import { loadSeal } from './seal/context.ts';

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

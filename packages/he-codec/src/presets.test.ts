import { checkPrimeSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { bitLength, MAX_MODULUS_BITS, PRESETS, presetNamed } from './presets.ts';
import { loadSeal } from './seal/context.ts';

test.each(PRESETS)('$name is within the 128-bit limit, with primes that the kernels can take', (preset) => {
  const bits = preset.primes.reduce((sum, prime) => sum + bitLength(prime), 0);
  expect(bits).toBeLessThanOrEqual({ 8192: 214, 16384: 430 }[preset.degree]);
  expect(new Set(preset.primes).size).toBe(preset.primes.length);
  for (const prime of preset.primes) {
    expect(checkPrimeSync(BigInt(prime))).toBe(true);
    expect(prime % (2 * preset.degree)).toBe(1);
    expect(2 ** 28 % prime).toBeLessThanOrEqual(2 ** 23);
  }
});

test('parameters that SEAL would allow, but the guidelines do not, are refused', async () => {
  const preset = presetNamed('ckks-8192');
  const weak = { ...preset, name: 'insecure_216', primes: [...preset.primes.slice(0, -1), 16580609] };
  expect(weak.primes.reduce((sum, prime) => sum + bitLength(prime), 0)).toBeGreaterThan(
    MAX_MODULUS_BITS[8192],
  );
  await expect(loadSeal(weak)).rejects.toThrow('below 128-bit security');
});

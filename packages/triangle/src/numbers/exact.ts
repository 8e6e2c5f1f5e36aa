import Fraction from 'fraction.js';

export const ZERO = new Fraction(0n);
export const ONE = new Fraction(1n);

/** A double holds every decimal of this many digits. */
export const SAFE_DIGITS = 15;

export function power(base: 2n | 10n, exponent: number): Fraction {
  const size = base ** BigInt(Math.abs(exponent));
  return exponent < 0 ? new Fraction(1n, size) : new Fraction(size);
}

/** The nearest decimal of 15 digits, so that 0.1 is one tenth. */
export function fromFloat(value: number): Fraction {
  const [digits, exponent] = value.toExponential(SAFE_DIGITS - 1).split('e');
  return power(10n, Number(exponent) - SAFE_DIGITS + 1).mul(BigInt(digits.replace('.', '')));
}

export function toFloat(value: Fraction): number {
  // Either part alone may be too large for a double.
  const excess = BigInt(Math.max(0, bitLength(value.n | value.d) - 1000));
  return Number(value.s * (value.n >> excess)) / Number(value.d >> excess);
}

export function floor(value: Fraction): bigint {
  return value.s < 0n ? -((value.n + value.d - 1n) / value.d) : value.n / value.d;
}

export function ceil(value: Fraction): bigint {
  return -floor(value.neg());
}

export function nearest(value: Fraction): bigint {
  return floor(value.add(1n, 2n));
}

export function bitLength(value: bigint): number {
  return value === 0n ? 0 : (value < 0n ? -value : value).toString(2).length;
}

/** `units` / 10^`decimals` as plain decimal text, without trailing zeros. */
export function formatUnits(units: bigint, decimals: number): string {
  const digits = String(units < 0n ? -units : units).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  const fraction = digits.slice(point).replace(/0+$/, '');
  return `${units < 0n ? '-' : ''}${digits.slice(0, point)}${fraction && `.${fraction}`}`;
}

/** Exact for numbers of up to 15 digits. */
export function toUnits(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals);
}

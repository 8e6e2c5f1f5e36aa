import Fraction from 'fraction.js';
import type { Scale } from '../network/builder.ts';
import { floor, formatUnits, power, toFloat } from '../numbers/exact.ts';

/** Digits shown beyond the step, of a result such as a third that no decimal holds. */
const RECURRING_DIGITS = 9;

const decimalsFor = (step: number): number => Math.max(0, Math.ceil(-Math.log10(step)));

function exactDecimals({ offset, step }: Scale): number {
  const denominator = offset.gcd(step).d;
  for (let decimals = 0; 2n ** BigInt(decimals) <= denominator; decimals++) {
    if (10n ** BigInt(decimals) % denominator === 0n) return decimals;
  }
  return decimalsFor(toFloat(step)) + RECURRING_DIGITS;
}

/** Reads codes. An approximate result is shown only to the decimals of its `precision`. */
export function decoder(
  scale: Scale,
  precision?: number,
): { decode(code: bigint): string; valueFor(code: bigint): Fraction } {
  const decimals = precision ? decimalsFor(precision) : exactDecimals(scale);
  // Whole numbers over one denominator, since this runs for every row.
  const [start, stride] = [
    scale.offset.mul(power(10n, decimals)).add(1n, 2n),
    scale.step.mul(power(10n, decimals)),
  ];
  const divisor = start.d * stride.d;
  const [base, slope] = [floor(start.mul(divisor)), floor(stride.mul(divisor))];
  const units = (code: bigint): bigint => {
    const dividend = base + code * slope;
    return (dividend < 0n ? dividend - divisor + 1n : dividend) / divisor;
  };
  return {
    decode: (code) => formatUnits(units(code), decimals),
    valueFor: (code) =>
      precision ? new Fraction(units(code), 10n ** BigInt(decimals)) : scale.offset.add(scale.step.mul(code)),
  };
}

import Fraction from 'fraction.js';
import type { Builder } from '../network/builder.ts';
import { fixed, grain, minus, plus, scaled, shifted, type Value, within } from '../network/value.ts';
import { ceil, floor, fromFloat, nearest, ONE, power, ZERO } from '../numbers/exact.ts';
import { around, hull, type Range } from '../numbers/range.ts';
import type { Curve } from './curve.ts';

/** Coefficients, from the constant up. */
type Polynomial = Fraction[];

/** p(offset + slope n), as a polynomial in n. */
function substitute(p: Polynomial, offset: Fraction, slope: Fraction): Polynomial {
  return p.reduceRight<Polynomial>(
    (q, coefficient) =>
      q.concat(ZERO).map((c, m) => c.mul(offset).add(m ? q[m - 1].mul(slope) : coefficient)),
    [],
  );
}

/** A cubic on an interval lies within its four Bernstein coefficients. */
function enclose(p: Polynomial, low: bigint, high: bigint): Range {
  const [a, b = ZERO, c = ZERO, d = ZERO] = substitute(p, new Fraction(low), new Fraction(high - low));
  return around([a, a.add(b.div(3)), a.add(b.mul(2).add(c).div(3)), a.add(b).add(c).add(d)]);
}

/** How far rounding the weights may move the curve: well under the error of its smallest part. */
function roundingBudget(curve: Curve, tolerance: number): number {
  const sizes = curve.intervals.map(({ weights }) => Math.max(...weights.map(Math.abs)));
  const errors = curve.intervals.map(({ error }) => error);
  const span = curve.span || Math.max(...sizes) || 1;
  const finest = Math.min(tolerance * Math.min(span, ...sizes), Math.max(...errors) || span);
  return Math.max(finest, span * 2 ** -32) / 64;
}

/**
 * With p_j the network of interval j, the curve is p_0 + the sum over j of gate(n - cut_j, p_j - p_(j-1)).
 * Every interval's network is evaluated, so nobody learns which interval a row is in.
 */
export function compileCurve(builder: Builder, curve: Curve, argument: Value, tolerance: number): Value {
  // n counts the argument's grains from the middle of its range.
  const unit = grain(argument);
  const middle = nearest(argument.range.low.add(argument.range.high).div(unit).div(2));
  const n = shifted(scaled(argument, unit.inverse()), -middle);
  const [least, greatest] = [ceil(n.range.low), floor(n.range.high)];
  const powers = [fixed(ONE), n];
  while (powers.length <= curve.degree) powers.push(builder.multiply(powers[powers.length - 1], n));

  // A place on the curve is start + n x stride.
  const start = unit.mul(middle).sub(curve.origin).div(curve.spacing);
  const stride = unit.div(curve.spacing);
  const cuts = curve.intervals.map(({ from }, j) => {
    const cut = ceil(new Fraction(BigInt(2 * from - 1), 2n).sub(start).div(stride));
    return j === 0 || cut < least ? least : cut;
  });

  const reach = Math.log2(Number(greatest - least + 1n));
  const quantum = power(2n, Math.floor(Math.log2(roundingBudget(curve, tolerance)) - curve.degree * reach));
  const networks = curve.intervals.flatMap(({ from, to, weights }, j) => {
    const [low, next] = [cuts[j], cuts[j + 1] ?? greatest + 1n];
    const high = next > greatest ? greatest : next - 1n;
    if (low > high) return [];
    const width = BigInt(to - from || 1);
    const offset = start
      .mul(2)
      .sub(BigInt(from + to))
      .div(width);
    const exact = substitute(weights.map(fromFloat), offset, stride.mul(2).div(width));
    const p = exact.map((coefficient) => quantum.mul(nearest(coefficient.div(quantum))));
    const value = p.map((coefficient, m) => scaled(powers[m], coefficient)).reduce(plus);
    return [{ low, value, range: enclose(p, low, high) }];
  });

  const steps = networks.map(({ low, value }, j) =>
    j === 0 ? value : builder.gate(shifted(n, -low), minus(value, networks[j - 1].value)),
  );
  return within(steps.reduce(plus), hull(networks.map(({ range }) => range)));
}

import { TriangleError } from '@sotto/triangle/error';
import type { DeclaredRange } from '@sotto/triangle/node';

const RANGE = /^(.+)=(-?\d+(?:\.(\d{1,15}))?)\.\.(-?\d+(?:\.(\d{1,15}))?)$/;

/** Reads `field=low..high`. The decimals that the ends are written with are published too. */
export function parseRange(text: string): [field: string, range: DeclaredRange] {
  const [, field, low, lowFraction = '', high, highFraction = ''] = RANGE.exec(text) ?? [];
  if (!(Number(low) < Number(high))) {
    throw new TriangleError(`"${text}" is not a range. Write it as age=18..100, with the lower end first.`);
  }
  return [
    field,
    { low: Number(low), high: Number(high), decimals: Math.max(lowFraction.length, highFraction.length) },
  ];
}

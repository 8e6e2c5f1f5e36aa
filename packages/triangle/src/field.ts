import Fraction from 'fraction.js';
import { z } from 'zod';
import { power, SAFE_DIGITS } from './numbers/exact.ts';
import type { Range } from './numbers/range.ts';

export const MAX_FIELDS = 64;

/** What a data party publishes of a column. Numbers are in units of 10^-decimals, so all are whole. */
export const fieldSchema = z
  .object({
    name: z.string().regex(/^\P{Cc}{1,200}$/u),
    decimals: z.int().min(0).max(SAFE_DIGITS),
    low: z.int(),
    high: z.int(),
    /** Each bucket begins where the one before it ends. */
    histogram: z
      .array(z.object({ upTo: z.int(), percent: z.int().min(1).max(100) }))
      .min(1)
      .max(100),
  })
  .refine(({ low, high, histogram }) => histogram.every(({ upTo }) => low <= upTo && upTo <= high));

export type Field = z.infer<typeof fieldSchema>;

/** One whole number of units for each field. */
export type Row = readonly number[];

export const unitOf = (field: Field): Fraction => power(10n, -field.decimals);

export function exactValue(field: Field, units: number): Fraction {
  return new Fraction(BigInt(units), 10n ** BigInt(field.decimals));
}

export function rangeOf(field: Field): Range {
  return { low: exactValue(field, field.low), high: exactValue(field, field.high) };
}

/** A field of which only the range is known. */
export function uniformField(name: string, low: number, high: number, decimals = 0): Field {
  return { name, decimals, low, high, histogram: [{ upTo: high, percent: 100 }] };
}

/** Where a name is: as written, or else, if only one fits, in another case. */
export function indexOfName(names: readonly string[], name: string): number {
  const alike = names.filter((other) => other.toLowerCase() === name.toLowerCase());
  return names.indexOf(new Set(alike).size === 1 ? alike[0] : name);
}

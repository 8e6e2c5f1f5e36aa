import { type Row, uniformField } from '../../packages/triangle/src/index.ts';

export const FIELDS = [
  uniformField('age', 18, 100),
  uniformField('income', 10_000, 200_000),
  uniformField('debt', 0, 100_000),
  uniformField('late', 0, 12),
];

export const FORMULAS = {
  scorecard:
    'if(age >= 25, 40, 10) + min(income, 90000) / 1000 - 15 * (debt / income > 0.4) - 8 * min(late, 4)',
  logistic: '1 / (1 + exp(1 - 0.02 * age - income / 50000 + debt / 25000 + 0.3 * late))',
};

/** Made-up customer number `index`, the same in every process. */
export function customer(index: number): Row {
  return FIELDS.map(({ low, high }, field) => {
    const mixed = Math.imul(index * FIELDS.length + field + 1, 0x9e3779b1);
    return low + ((Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 4) % (high - low + 1));
  });
}

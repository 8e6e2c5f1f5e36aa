import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { uniformField } from '../../field.ts';
import { fitFormula } from '../../fit/fit.ts';
import { MODEL } from '../../link/link.ts';
import { simulate } from '../simulate.ts';
import { byAsking, byPolynomial, polynomialAt, retainedWeight } from './embodiments.ts';
import { readAll, sumsSeenByCollaborator } from './leaks.ts';
import { COLLABORATION_NUMBERS, POLYNOMIALS, RETAINED_SUMS, RETAINED_WEIGHTS } from './messages.ts';
import { insecurePublished } from './published.ts';

const PATENT = { collaborationWeight: () => new Fraction(12), retainedRatio: () => new Fraction(3, 4) };
const age = fitFormula('min(max(6*x - 102, 0), 6)', [uniformField('x', 0, 120)]);

describe.each([
  ['one', byAsking()],
  ['two', byPolynomial],
])('embodiment %s', (_, embodiment) => {
  test('relu6(6x - 102) is 0 for 16 and 17, and 6 for 18', async () => {
    const { codes, transcript } = await simulate(insecurePublished(embodiment, PATENT), age.network, {
      owner: [[16], [17], [18]],
    });
    expect(codes.map(age.decode)).toEqual(['0', '0', '6']);
    expect(Number(readAll(transcript, COLLABORATION_NUMBERS, 'owner')[0][0][0])).toBe(4);
    expect(readAll(transcript, RETAINED_SUMS, 'owner')[0][0][0].map(Number)).toEqual([0, 48]);
  });

  test("the weighted sum of two parties' three inputs", async () => {
    const sum = fitFormula(
      '2*x1 + 3*x2 + 0.5*x3',
      ['x1', 'x2', 'x3'].map((name) => uniformField(name, 0, 100)),
    );
    const { codes, transcript } = await simulate(insecurePublished(embodiment), sum.network, {
      a: [[10, 20]],
      b: [[7]],
    });
    expect(codes.map(sum.decode)).toEqual(['83.5']);
    // Each data party sends one retained sum for the neuron, however many inputs it has.
    expect(readAll(transcript, RETAINED_SUMS, 'a')[0][0]).toHaveLength(1);
  });
});

test('ratios 0.75 and 0.25 and collaboration weight 12 give retained weight 4', async () => {
  const { transcript } = await simulate(insecurePublished(byAsking(), PATENT), age.network, {
    owner: [[16]],
  });
  expect(Number(readAll(transcript, RETAINED_WEIGHTS, MODEL)[0][0][0])).toBe(4);
  expect(Number(sumsSeenByCollaborator(transcript, ['owner'], 0)[0].get(0))).toBe(48 + 48);
});

test('the weight is disturbed a little, and the history table answers the same ratios alike', async () => {
  let draws = 0;
  const ratios = [60, 75, 60];
  const sum = fitFormula('6*x + y', [uniformField('x', 0, 120), uniformField('y', 0, 1)]);
  const choices = { ...PATENT, retainedRatio: () => new Fraction(ratios[Math.floor(draws++ / 2)], 100) };
  let share = 0;
  const protocol = insecurePublished(
    byAsking(() => new Fraction(++share, 10)),
    choices,
  );
  const { codes, transcript } = await simulate(protocol, sum.network, {
    owner: [
      [16, 0],
      [120, 1],
      [3, 1],
    ],
  });
  const [first, second, third] = readAll(transcript, RETAINED_WEIGHTS, MODEL)[0].map((row) => Number(row[0]));
  expect(third).toBe(first);
  expect(second).not.toBe(4);
  expect(second).toBeCloseTo(4, 3);
  expect(codes.map(sum.decode)).toEqual(['96', '721', '19']);
});

test("the retained weights at the patent's sample ratios, and the polynomial between its own", async () => {
  const split = { weight: new Fraction(6), collaborationWeight: new Fraction(12) };
  // The patent prints 9 for the third.
  expect(['0.2', '0.4', '0.5', '0.8'].map((k) => Number(retainedWeight(split, new Fraction(k))))).toEqual([
    -18, -3, 0, 4.5,
  ]);
  const { transcript } = await simulate(insecurePublished(byPolynomial, PATENT), age.network, {
    owner: [[16]],
  });
  const [polynomial] = readAll(transcript, POLYNOMIALS, MODEL)[0];
  for (let percent = 55; percent <= 95; percent++) {
    const k = new Fraction(percent, 100);
    expect(Number(polynomialAt(polynomial, k).sub(retainedWeight(split, k)).abs())).toBeLessThan(
      6 * 2 ** -72,
    );
  }
});

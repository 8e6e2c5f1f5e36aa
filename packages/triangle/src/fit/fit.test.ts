import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import '../../../../test/insecure-seed.ts';
import { type Row, uniformField } from '../field.ts';
import { inputValues, propagate, runNetwork } from '../network/network.ts';
import { bitLength } from '../numbers/exact.ts';
import { type Fit, fitFormula } from './fit.ts';
import { sampleRows, sampleUsualRows, toFloats } from './sample.ts';

const FIELDS = [
  uniformField('x', -500, 500, 2),
  uniformField('y', 1, 1000, 2),
  uniformField('n', 0, 120),
  uniformField('income', 100_000, 100_000_000, 2),
];
const ROWS = sampleRows(FIELDS, 1500);
const result = (fitted: Fit, row: Row): string => fitted.decode(runNetwork(fitted.network, row));
type Reference = (...values: number[]) => number | boolean;

function expectNoWrap({ network }: Fit, rows: Row[]): void {
  for (const row of rows) {
    const { code, sums, wires } = propagate(network, inputValues(network.inputs, row));
    const widest = Math.max(...[...sums, ...wires.slice(network.inputs.length)].map(bitLength));
    if (widest > network.widestBits || code >> BigInt(network.resultBits) !== 0n) expect.fail(`${row} wraps`);
  }
}

describe('sums, polynomials and thresholds are exact', () => {
  // The references take whole numbers of units, so that they are exact too.
  test.each<[string, Reference]>([
    ['0.1*x + 0.25*y - n + income', (x, y, n, income) => (x + 2.5 * y - 1000 * n + 10 * income) / 1000],
    ['x^2 + 3*y', (x, y) => (x * x + 300 * y) / 1e4],
    ['x^4 * y - n', (x, y, n) => (x ** 4 * y - n * 1e10) / 1e10],
    ['min(max(6*n - 102, 0), 6)', (_x, _y, n) => (n >= 18 ? 6 : 0)],
    ['if(n > 30 or x == 0, abs(x), -y)', (x, y, n) => (n > 30 || x === 0 ? Math.abs(x) : -y) / 100],
    ['x / y >= 0.4 and n != 1', (x, y, n) => 10 * x >= 4 * y && n !== 1],
    ['x / (y - 11) > 0.1', (x, y) => 10 * x < y - 1100],
    ['sqrt(x*x + y*y) < 5', (x, y) => x * x + y * y < 250_000],
    ['log10(income) >= 3', () => true],
    ['2^n >= 8', (_x, _y, n) => n >= 3],
    ['sin(n) > 0.9', (_x, _y, n) => Math.sin(n) > 0.9],
    ['1 / (1 + exp(x - y)) > 0.5', (x, y) => y > x],
  ])('%s', (formula, reference) => {
    const fitted = fitFormula(formula, FIELDS);
    const rows = [...ROWS, [300, 400, 17, 1e5], [40, 100, 18, 1e5], [-100, 100, 3, 1e5], [7, 7, 2, 1e5]];
    expect(fitted.report).toMatchObject({ exact: true, worstError: 0 });
    expect(rows.map((row) => Number(result(fitted, row)))).toEqual(
      rows.map((row) => Number(reference(...row)) + 0),
    );
    expectNoWrap(fitted, rows);
  });

  test('past what a double holds', () => {
    expect(result(fitFormula('income^3 + x', FIELDS), [1, 1, 0, 99_999_999])).toBe(
      '999999970000000300.009999',
    );
  });

  test('for random formulas', () => {
    const { formula } = fc.letrec<{ formula: string }>((tie) => ({
      formula: fc.oneof(
        { maxDepth: 3, depthSize: 'medium' },
        fc.constantFrom('x', 'y', 'n', '0', '-2', '0.75', '(1/3)'),
        fc
          .tuple(tie('formula'), fc.constantFrom('+', '-', '*', '<', '>=', '==', 'and', 'or'), tie('formula'))
          .map((parts) => `(${parts.join(' ')})`),
        fc
          .tuple(fc.constantFrom('min', 'max'), tie('formula'), tie('formula'))
          .map(([op, a, b]) => `${op}(${a}, ${b})`),
        fc
          .tuple(tie('formula'), tie('formula'), tie('formula'))
          .map(([a, b, c]) => `if(${a}, abs(${b}), ${c}^2)`),
      ),
    }));
    // `fitFormula` itself compares the network with the formula in exact fractions, and throws if they differ.
    const exact = (text: string): void =>
      expectNoWrap(fitFormula(`${text} + (income > 5000) * (y > 1)`, FIELDS), ROWS.slice(0, 200));
    fc.assert(
      fc.property(
        formula.filter((text) => !/^.?[xyn]$/.test(text)),
        exact,
      ),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe('smooth functions are within 1% of their range in the worst row', () => {
  test.each<[string, Reference]>([
    [
      '1 / (1 + exp(-(0.03*n + x - income/200000)))',
      (x, _y, n, i) => 1 / (1 + Math.exp(i / 2e5 - 0.03 * n - x)),
    ],
    ['log(income) + sqrt(n)', (_x, _y, n, income) => Math.log(income) + Math.sqrt(n)],
    ['n / y', (_x, y, n) => n / y],
    ['sin(x) * cos(y) + tan(x / 4)', (x, y) => Math.sin(x) * Math.cos(y) + Math.tan(x / 4)],
    ['exp(x) / (exp(x) + exp(y))', (x, y) => 1 / (1 + Math.exp(y - x))],
    ['y^x', (x, y) => y ** x],
    ['exp(-x^2)', (x) => Math.exp(-x * x)],
    ['if(x > 0, log(x), 0) + if(n == 0, 0, y / n)', (x, y, n) => (x > 0 ? Math.log(x) : 0) + (n ? y / n : 0)],
    ['pi * x + y', (x, y) => Math.PI * x + y],
  ])('%s', (formula, reference) => {
    const fitted = fitFormula(formula, FIELDS);
    const truths = ROWS.map((row) => Number(reference(...toFloats(FIELDS, row))));
    const worst = Math.max(
      ...ROWS.map((row, index) => Math.abs(Number(result(fitted, row)) - truths[index])),
    );
    expect(worst).toBeLessThan(0.01 * (Math.max(...truths) - Math.min(...truths)));
    expect(fitted.report.exact).toBe(false);
    expect(fitted.report.worstError).toBeGreaterThan(worst / 4);
    expectNoWrap(fitted, ROWS);
  });
});

test('a tighter tolerance is met, and one out of reach is an error', () => {
  const { report } = fitFormula('sin(x) + y', FIELDS, { tolerance: 1e-5 });
  expect(report.worstError / report.span).toBeLessThan(1e-5);
  expect(() => fitFormula('sin(income) + x', FIELDS)).toThrow(
    /misses the tolerance: its worst error is [\d.]+%/,
  );
  expect(() => fitFormula('x + y', FIELDS, { tolerance: 0 })).toThrow(/tolerance/);
});

test('powers of an input become inputs, so a polynomial in it needs no unit', () => {
  const { network } = fitFormula('x^2 + 3*y', FIELDS);
  expect(network.inputs).toEqual([
    { field: 0, power: 1 },
    { field: 0, power: 2 },
    { field: 1, power: 1 },
  ]);
  expect(network.units).toEqual([]);
});

test('an input under an exponential is cut into intervals even where one network would do', () => {
  expect(fitFormula('exp(x / 100) + y', FIELDS).report.intervals).toEqual([4]);
  expect(fitFormula('sin(x / 100) + y', FIELDS).report.intervals).toEqual([1]);
});

test('samples follow the published histogram', () => {
  const field = {
    ...uniformField('x', 0, 999),
    histogram: [
      { upTo: 9, percent: 80 },
      { upTo: 999, percent: 20 },
    ],
  };
  expect(sampleUsualRows([field], 10_000).filter(([x]) => x <= 9).length / 10_000).toBeCloseTo(0.8, 1);
});

test('a comparison of a fitted value needs a margin, and is right outside it', () => {
  const formula = 'log(income) + sqrt(y) > 14';
  expect(() => fitFormula(formula, FIELDS)).toThrow(/Give a margin/);
  const fitted = fitFormula(formula, FIELDS, { margin: 0.001 });
  for (let y = 100; y < 1000; y += 7) {
    const income = (gap: number): number => Math.round(100 * Math.exp(14 + gap - Math.sqrt(y / 100)));
    expect([-0.0011, 0.0011].map((gap) => result(fitted, [0, y, 0, income(gap)]))).toEqual(['0', '1']);
  }
});

test.each(['log(x) + y', 'y / x', 'tan(x) + y', 'sqrt(x) + y', 'y / x > 1', 'exp(income) + y'])(
  '%s is refused where it has no value',
  (formula) => expect(() => fitFormula(formula, FIELDS)).toThrow(/no finite value/),
);

test.each([
  'x',
  '3*n + 1',
  'x^3',
  'y^2',
  'exp(x)',
  '1 / y',
  '1 / (1 + exp(-n))',
  'x + 0*y',
  'x + y - y',
  'if(x > 0, x, -x - 10)',
])('%s can be inverted, and is refused', (formula) =>
  expect(() => fitFormula(formula, FIELDS)).toThrow(/can be inverted/),
);

test.each(['x^2', 'abs(x)', 'sin(x)', 'n >= 18', 'max(x, 0)'])(
  '%s cannot be inverted, and is allowed',
  (formula) => {
    expect(fitFormula(formula, FIELDS).network.resultBits).toBeGreaterThan(0);
  },
);

test('a peak too narrow for any sample to hit is still fitted', () => {
  const fitted = fitFormula('exp(-(income - 543210.98)^2) + (n > 1) / 1000', FIELDS);
  const along = [-200, -100, -30, 0, 50, 300].map((gap) => [
    gap,
    Number(result(fitted, [0, 1, 0, 54_321_098 + gap])),
  ]);
  for (const [gap, value] of along) expect(value).toBeCloseTo(Math.exp(-((gap / 100) ** 2)), 2);
});

test.each([
  [`${'sinh('.repeat(40)}x${')'.repeat(40)} + y`, /too complex/],
  ['((((x^64)^64)^64)^64)^64 > y', /no finite value|too large/],
  ['((((x^64)^64)^64)^64)^64 + y', /too large/],
])('a formula that explodes is refused at once', (formula, message) => {
  expect(() => fitFormula(formula, FIELDS)).toThrow(message);
});

import { describe, expect, test } from 'vitest';
import { uniformField } from '../field.ts';
import { fitFormula } from '../fit/fit.ts';
import { sampleRows } from '../fit/sample.ts';
import { type Network, runNetwork } from '../network/network.ts';
import { chooseShape } from './masked/shape.ts';
import { PROTOCOL_NAMES } from './names.ts';
import { PROTOCOLS } from './protocols.ts';
import { simulate } from './simulate.ts';

const FIELDS = [uniformField('x', -500, 500, 2), uniformField('y', 1, 1e9, 2), uniformField('n', 0, 120)];

async function expectClearResults(
  name: keyof typeof PROTOCOLS,
  network: Network,
  count: number,
): Promise<void> {
  const rows = sampleRows(FIELDS, count);
  const tables = Object.fromEntries(FIELDS.map(({ name }, field) => [name, rows.map((row) => [row[field]])]));
  const { codes } = await simulate(PROTOCOLS[name], network, tables);
  expect(codes).toEqual(rows.map((row) => runNetwork(network, row)));
}

describe.each(PROTOCOL_NAMES)('%s gives what the network gives in the clear', (name) => {
  test.each([
    '2*x - y + n',
    'n >= 18 and x / y < 0.4 or x == 0',
    'x^2 * max(n, x)',
    'tanh(x - y / 1e6) * log(n + 1)',
  ])('%s', (formula) =>
    expectClearResults(name, fitFormula(formula, FIELDS).network, name === 'masked' ? 333 : 17),
  );
});

test.each([
  [64, 1],
  [128, 3],
  [256, 6],
  [512, 12],
])('the default is exact in a ring of %i bits', async (bits, exponent) => {
  const { network } = fitFormula(`abs((y - 5e6)^${exponent} + x)`, FIELDS);
  expect(chooseShape(network).shape.ringBits).toBe(bits);
  await expectClearResults('masked', network, 100);
});

test('the default is exact at the very edge of its ring, and over several batches', async () => {
  const scale = (2n ** 62n - 1n) / 500n;
  const sum = { bias: 0n, weights: new Map([[0, scale]]) };
  const network: Network = {
    inputs: [{ field: 0, power: 1 }],
    units: [{ kind: 'gate', sums: [sum, sum] }],
    output: { sum: { bias: 0n, weights: new Map([[1, 1n]]) }, shift: 3 },
    resultBits: 59,
    widestBits: 62,
  };
  expect(chooseShape(network).shape.ringBits).toBe(64);
  await expectClearResults('masked', network, 8200);
});

test('a network too wide or too deep for every shape is refused', () => {
  expect(() => chooseShape(fitFormula('y^20 + x', FIELDS).network)).toThrow(/numbers of \d+ bits/);
  const deep = `${'abs(n - '.repeat(17)}x * 99${')'.repeat(17)}`;
  expect(() => chooseShape(fitFormula(deep, FIELDS).network)).toThrow(/more than 16 layers/);
});

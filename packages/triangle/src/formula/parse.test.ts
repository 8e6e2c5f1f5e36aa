import { expect, test } from 'vitest';
import { fromFloat } from '../numbers/exact.ts';
import { evaluateExactly } from './evaluate.ts';
import { parseFormula } from './parse.ts';
import { highestPower } from './powers.ts';

const NAMES = ['x', 'y', 'net income', 'e'];

test.each([
  ['x + 0.2 == 0.3', 1],
  ['-y^2 + 2y / 4', -7.5],
  ['x < y <= 3 and not (y != 3) or x > 1', 1],
  ['if(x > 1, log(-y), "net income")', 40],
  ['y > 2 ? min(y, 7, e) : max(x, y)', 2],
  ['abs(x - y) + sqrt(y + 1) + log10(1000)', 7.9],
  ['exp(y - 3) + sin(pi / 2) * cos(y - 3)\n + tan(0)', 2],
])('%s', (text, value) => {
  expect(evaluateExactly(parseFormula(text, NAMES), [0.1, 3, 40, 2].map(fromFloat)).valueOf()).toBe(value);
});

test.each([
  ['', /empty/],
  ['x +', /cannot be read/],
  ['x + z', /"z", but the fields are: x, y/],
  ['x = 3', /write ==/],
  ['x # + y', /not allowed/],
  ['x; y', /not allowed/],
  ['f(t) = t', /not allowed/],
  ['x.constructor', /not allowed/],
  ['[x, y]', /not allowed/],
  ['evaluate("x")', /not supported/],
  ['constructor(x)', /not supported/],
  ['x mod 2', /not supported/],
  ['log(x, 2)', /takes 1/],
  ['min()', /takes one or more/],
  ['1 + 2', /no field/],
  ['x / 0', /no finite value at 0/],
  ['x ^ 1000', /at most 64/],
  ['x + 0.12345678901234567', /15 digits/],
  ['x+'.repeat(3000), /longer than/],
])('refuses %.30s', (text, message) => {
  expect(() => parseFormula(text, NAMES)).toThrow(message);
});

test.each([
  ['x^2 + 3*y', [2, 1]],
  ['x * x * y', [2, 1]],
  ['max((x + y)^2, x^3)', [3, 2]],
  ['sin(x) * y', [3, 1]],
  ['x^7', [3, 0]],
])('the derivatives of %s call for powers %j', (text, powers) => {
  expect([0, 1].map((index) => highestPower(parseFormula(text, NAMES), index))).toEqual(powers);
});

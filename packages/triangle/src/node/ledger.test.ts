import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Ledger } from './ledger.ts';

const terms = (resultBits: number) => ({ fields: ['x'], resultBits, rows: 2 });

test("each id's total outlasts the run, and a charge past the cap changes nothing", () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'triangle-'));
  const open = (): Ledger => new Ledger(join(folder.path, 'ledger'), 10);
  const early = open();
  expect(early.check(terms(6), ['007', 'b'])).toBe(6);
  open().charge(terms(6), ['007', 'c']);
  expect(() => early.charge(terms(6), ['b', '007'])).toThrow(/Some have had 6 already, and the cap is 10/);
  expect(() => open().check(terms(5), ['c'])).toThrow(/cap/);
  expect(open().check(terms(4), ['c'])).toBe(10);
  expect(open().check(terms(10), ['b', '7'])).toBe(10);
});

test('a damaged ledger is an error, not a fresh start', () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'triangle-'));
  writeFileSync(join(folder.path, 'ledger'), 'id,x\n'.repeat(100));
  expect(() => new Ledger(join(folder.path, 'ledger'), 10)).toThrow(/cannot be opened/);
});

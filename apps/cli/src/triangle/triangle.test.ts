import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loopbackParties, readIdentity } from '@sotto/triangle/node';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let folder: string;
const children: ChildProcess[] = [];
const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);
const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
const outputs = (): string[] => readdirSync(folder).filter((name) => name.startsWith('out.csv'));

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'triangle-'));
  write(
    'bank.csv',
    'id,age,income\n007,34,52000.50\n7,17,31000\nblank,61,\n=1+1,45,1250.75\nours,29,78000\n',
  );
  write('shop.csv', 'id;debt\r\n7;100\r\n007;30.000,25\r\nblank;5\r\n=1+1;9000\r\n');
});
afterEach(() => {
  for (const child of children.splice(0)) child.kill('SIGKILL');
  rmSync(folder, { recursive: true });
});

function triangle(...args: string[]) {
  const child = spawn(process.execPath, [join(import.meta.dirname, '../main.ts'), 'triangle', ...args], {
    cwd: folder,
  });
  children.push(child);
  const text = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) child[name].on('data', (chunk) => (text[name] += chunk));
  return { child, ended: once(child, 'close').then(([status]) => ({ status, ...text })) };
}

/** Returns a function that starts the collaborator, the model party and the bank. */
async function roles(formula: string, ...shared: string[]) {
  const { parties, keys } = await loopbackParties(folder, ['bank']);
  const seat = (place: number): string[] => ['--key', keys[place], '--parties', parties, ...shared];
  const bank = [
    '--data',
    'bank.csv',
    '--field',
    'age',
    '--field',
    'income',
    '--ledger',
    'ledger',
    '--max-rows',
    '100000',
  ];
  return (...limits: string[]) => [
    triangle('collaborator', ...seat(0)),
    triangle('model', ...seat(1), '--formula', formula, '--out', 'out.csv'),
    triangle('data', ...seat(2), ...bank, ...limits),
  ];
}

test('run prints the results as CSV, safe for a spreadsheet, and tells each owner of its own rows', async () => {
  const { status, stdout, stderr } = await triangle(
    'run',
    '--formula',
    'income - 2*debt + age',
    '--data',
    'bank.csv',
    '--data',
    'shop.csv',
  ).ended;
  expect(stdout).toBe("id,result\n7,30817\n007,-7966\n'=1+1,-16704.25\n");
  expect(stderr).toContain('bank.csv, line 4 (id "blank") is skipped: income is blank');
  expect(stderr).toContain('bank.csv, line 6 (id "ours") is unmatched');
  expect(stderr).toContain('shop.csv: 0 rows skipped, 1 row unmatched');
  expect(stderr).toContain('The fit is exact');
  expect(status).toBe(0);
});

test.each([
  ['id,age\n7,1\n', /^error: The column "age" is in two files, bank.csv and shop.csv/m],
  ['id,debt\n7,1\n7,2\n', /^error: shop.csv has a duplicate id/m],
])('run names the fault in %j, and prints no result', async (shop, message) => {
  write('shop.csv', shop);
  const outcome = await triangle(
    'run',
    '--formula',
    'age + income',
    '--data',
    'bank.csv',
    '--data',
    'shop.csv',
  ).ended;
  expect(outcome).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('keygen prints only the fingerprint', async () => {
  const { stdout } = await triangle('keygen', 'a.key').ended;
  expect(stdout).toBe(`${(await readIdentity(join(folder, 'a.key'))).fingerprint}\n`);
});

test('the roles run apart, until the data party meets its limit or its cap', async () => {
  const start = await roles('(age >= 18) + (income > 50000)');
  const run = (...limits: string[]) => Promise.all(start('--cap', '3', ...limits).map(({ ended }) => ended));

  const [, refused, refuser] = await run('--max-bits', '1');
  expect(refuser.stderr).toContain('Each result would have 2 bits, and --max-bits is 1');
  expect(refused).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('bank stopped the run. It refused'),
  });
  expect(outputs()).toEqual([]);

  const outcomes = await run('--max-bits', '2', '--report', 'left.csv');
  expect(outcomes.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(read('out.csv')).toBe("id,result\n7,0\n007,2\n'=1+1,1\nours,2\n");
  expect(read('left.csv')).toBe('id,line,reason\nblank,4,income is blank\n');
  expect(outcomes[0].stderr + outcomes[1].stderr).not.toContain('blank');

  const [, , capped] = await run('--max-bits', '2');
  expect(capped.stderr).toContain('Some have had 2 already, and the cap is 3');
});

test('a Ctrl-C that a launcher repeats still leaves no partial file', async () => {
  const { parties, keys } = await loopbackParties(folder, ['bank']);
  const seat = ['--key', keys[1], '--parties', parties];
  const { child, ended } = triangle('model', ...seat, '--formula', 'x + y', '--out', 'out.csv');
  await once(child.stderr, 'data');
  for (let echo = 0; echo < 20; echo++) await sleep(1, child.kill('SIGINT'));
  expect((await ended).stderr).toContain('It was interrupted');
  expect(outputs()).toEqual([]);
});

test.each([
  ['dies', 'SIGKILL', '60', /connection to collaborator was lost/],
  ['stalls', 'SIGSTOP', '6', /collaborator has stalled/],
] as const)('a party that %s midway is named, and leaves no results', async (_, signal, timeout, message) => {
  write(
    'bank.csv',
    `id,age,income\n${Array.from({ length: 10_000 }, (_, row) => `${row},${row % 90},${row}\n`).join('')}`,
  );
  const [collaborator, ...others] = (await roles('sin(age / 3) * cos(income / 300)', '--timeout', timeout))(
    '--max-bits',
    '20',
  );
  await vi.waitFor(() => expect(read(outputs()[0])).toMatch(/\n0,/), { timeout: 100_000, interval: 20 });
  collaborator.child.kill(signal);
  for (const { ended } of others) {
    const { status, stderr } = await ended;
    expect(stderr).toMatch(message);
    expect(status).not.toBe(0);
  }
  expect(outputs()).toEqual([]);
});

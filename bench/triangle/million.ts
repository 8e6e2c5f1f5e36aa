// `sotto triangle run` on two files of a million rows (or as many as the argument says), in opposite orders.
import { spawnSync } from 'node:child_process';
import { createReadStream, mkdtempDisposableSync, openSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { customer, FORMULAS } from './workload.ts';

const rows = Number(process.argv[2] ?? 1_000_000);
using folder = mkdtempDisposableSync(join(tmpdir(), 'triangle-million-'));
const [bank, shop, results] = ['bank.csv', 'shop.csv', 'results.csv'].map((name) => join(folder.path, name));

function* lines(header: string, line: (row: number) => string): Generator<string> {
  yield header;
  for (let first = 0; first < rows; first += 10_000) {
    yield Array.from({ length: Math.min(10_000, rows - first) }, (_, at) => line(first + at)).join('');
  }
}
await writeFile(
  bank,
  lines('id,age,income\n', (row) => `c${row},${customer(row).slice(0, 2)}\n`),
);
await writeFile(
  shop,
  lines('id,debt,late\n', (row) => `c${rows - 1 - row},${customer(rows - 1 - row).slice(2)}\n`),
);

const start = performance.now();
const sotto = [
  '--import',
  import.meta.resolve('./report-usage.ts'),
  join(import.meta.dirname, '../../apps/cli/src/main.ts'),
];
const args = ['triangle', 'run', '--formula', FORMULAS.scorecard, '--data', bank, '--data', shop];
const { status } = spawnSync(process.execPath, [...sotto, ...args], {
  stdio: ['ignore', openSync(results, 'w'), 'inherit'],
});
const seconds = (performance.now() - start) / 1000;

let right = 0;
for await (const line of createInterface({ input: createReadStream(results) })) {
  const [age, income, debt, late] = customer(right);
  const points = (age >= 25 ? 40 : 10) - (debt * 10 > income * 4 ? 15 : 0) - 8 * Math.min(late, 4);
  if (line === `c${right},${(1000 * points + Math.min(income, 90_000)) / 1000}`) right++;
}
console.log(`${right} of ${rows} results are right, in ${seconds.toFixed(1)} s`);
if (status !== 0 || right !== rows) process.exitCode = 1;

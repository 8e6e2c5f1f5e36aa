// Rows a second of Sotto's default protocol and of MPyC, on the same networks, as three processes on loopback.
// Both are timed at the model party, from when all are connected until it has every result.
import { execFile } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serialize } from 'node:v8';
import {
  chooseShape,
  fitFormula,
  type Network,
  PROTOCOLS,
  type Row,
  runNetwork,
  simulate,
} from '../../packages/triangle/src/index.ts';
import { loopbackParties, readRoster } from '../../packages/triangle/src/node/index.ts';
import { pythonFor } from '../python.ts';
import { mpycTask } from './mpyc-task.ts';
import { customer, FIELDS, FORMULAS } from './workload.ts';

const SOTTO_ROWS = 100_000;
const TRAFFIC_ROWS = 1024;
const MPYC_ROWS = [256, 2048];
const MPYC_METHODS = [[], ['--no-prss']];
const WANTED_RATIO = 10;

const customers = (length: number): Row[] => Array.from({ length }, (_, row) => customer(row));
const here = (name: string): string => join(import.meta.dirname, name);
const python = pythonFor(import.meta.dirname);

using folder = mkdtempDisposableSync(join(tmpdir(), 'triangle-bench-'));
const { parties, keys } = await loopbackParties(folder.path, ['data']);
const addresses = (await readRoster(parties)).flatMap(({ address }) => [
  '-P',
  `${address?.host}:${address?.port}`,
]);

interface Speed {
  perSecond: number;
  perCpuSecond: number;
}

/** The first command is the model party's. Its results must be within `slack` of the network's in the clear. */
async function measure(commands: string[][], network: Network, rows: number, slack: number): Promise<Speed> {
  const outputs = await Promise.all(
    commands.map(([file, ...args]) => promisify(execFile)(file, args, { maxBuffer: 1 << 26 })),
  );
  const reports: { seconds: number; cpuSeconds: number; codes: number[] }[] = outputs.map(({ stdout }) =>
    JSON.parse(stdout),
  );
  for (let row = 0; row < rows; row++) {
    const error = Math.abs(reports[0].codes[row] - Number(runNetwork(network, customer(row))));
    if (!(error <= slack)) throw new Error(`${commands[0].join(' ')} is wrong in row ${row}`);
  }
  const cpuSeconds = reports.reduce((total, report) => total + report.cpuSeconds, 0);
  return { perSecond: rows / reports[0].seconds, perCpuSecond: rows / cpuSeconds };
}

function show(name: string, { perSecond, perCpuSecond }: Speed): void {
  console.log(
    `  ${name.padEnd(32)}${perSecond.toFixed(0).padStart(8)} rows/s${perCpuSecond.toFixed(0).padStart(8)} rows/CPU-s`,
  );
}

console.log(
  `${cpus().length} x ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}`,
);
const file = join(folder.path, 'network');
for (const [name, formula] of Object.entries(FORMULAS)) {
  const { network, report } = fitFormula(formula, FIELDS);
  console.log(
    `${name}: ${network.units.length} units, padded for Sotto to ${JSON.stringify(chooseShape(network).shape)}`,
  );
  const { transcript } = await simulate(PROTOCOLS.masked, network, { data: customers(TRAFFIC_ROWS) });
  const bytes = transcript.reduce((total, sent) => total + sent.bytes.length, 0);
  console.log(`  Sotto sends ${(bytes / TRAFFIC_ROWS / 1000).toFixed(1)} kB a row, over all links`);
  writeFileSync(file, serialize(network));
  const roles = [
    ['model', keys[1]],
    ['collaborator', keys[0]],
    ['data', keys[2]],
  ];
  const ours = roles.map((role) => [
    process.execPath,
    here('sotto-party.ts'),
    ...role,
    parties,
    file,
    String(SOTTO_ROWS),
  ]);
  const sotto = await measure(ours, network, SOTTO_ROWS, 0);
  show(`Sotto, ${SOTTO_ROWS} rows`, sotto);

  const tries: Speed[] = [];
  for (const rows of MPYC_ROWS) {
    writeFileSync(file, JSON.stringify(mpycTask(network, customers(rows))));
    for (const method of MPYC_METHODS) {
      const theirs = ['0', '1', '2'].map((id) => [
        python,
        here('mpyc_party.py'),
        file,
        ...addresses,
        '-I',
        id,
        '--no-log',
        ...method,
      ]);
      tries.push(await measure(theirs, network, rows, report.exact ? 0 : 1));
      show(`MPyC, ${rows} rows ${method}`, tries[tries.length - 1]);
    }
  }
  const ratio = (key: keyof Speed): number => sotto[key] / Math.max(...tries.map((speed) => speed[key]));
  console.log(
    `  Sotto over MPyC's best: ${ratio('perSecond').toFixed(1)} x (${ratio('perCpuSecond').toFixed(1)} x by CPU time)`,
  );
  if (ratio('perSecond') < WANTED_RATIO) process.exitCode = 1;
}

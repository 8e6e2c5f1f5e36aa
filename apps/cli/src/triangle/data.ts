import { runData } from '@sotto/triangle/data';
import { CsvFile, DiskTable, Ledger, meet } from '@sotto/triangle/node';
import { approve, type Limits, requireWayToApprove } from './consent.ts';
import { tellLeftOut } from './left-out.ts';
import type { PartyOptions, TableOptions } from './options.ts';
import { prepare } from './party.ts';
import { parseRange } from './ranges.ts';
import { count, interruption, progress, say } from './terminal.ts';

interface DataOptions extends PartyOptions, TableOptions, Limits {
  data: string;
  field?: string[];
  ledger: string;
  cap: number;
  report?: string;
}

export async function data(options: DataOptions): Promise<void> {
  requireWayToApprove(options);
  const { meeting, tell } = await prepare('data', options);
  const ledger = new Ledger(options.ledger, options.cap);
  const ranges = new Map(options.range?.map(parseRange));
  tell(`Reading ${options.data}.`);
  const table = await DiskTable.read(options.data, { ...options, fields: options.field ?? [], ranges });
  for (const { name, low, high, decimals, histogram } of table.fields) {
    const range = [low, high].map((end) => (end / 10 ** decimals).toFixed(decimals)).join('..');
    tell(`Publishing ${name}: ${range}, in ${count(histogram.length, 'bucket')}.`);
  }

  const signal = interruption();
  const inputs = [options.data, options.key, options.parties, options.ledger];
  await using report = options.report
    ? await CsvFile.create(options.report, ['id', 'line', 'reason'], inputs)
    : undefined;
  const ids = (): Iterable<string> => table.matched().map(({ id }) => id);
  // A question that is still open must not outlive the run.
  const over = new AbortController();
  const rows = await meet({ ...meeting, signal }, (peers) =>
    runData(peers, {
      protocol: options.protocol,
      table,
      onMatched: () => tellLeftOut(options.data, table, report),
      async approve(terms) {
        const total = ledger.check(terms, ids());
        (process.stdin.isTTY ? say : tell)(
          `The model party asks for ${count(terms.resultBits, 'bit')} about each of ${count(terms.rows, 'row')}, ` +
            `from ${terms.fields.join(', ') || 'no field'}. That would make at most ${total} of the ${options.cap} allowed for an id.`,
        );
        await approve(terms, options, over.signal);
      },
      charge: (terms) => ledger.charge(terms, ids()),
      onProgress: progress(tell),
    }),
  ).finally(() => over.abort());
  tell(`The model party has its results for ${count(rows, 'row')}.`);
}

import { type CsvFile, type DiskTable, UNMATCHED } from '@sotto/triangle/node';
import { count, say } from './terminal.ts';

const SHOWN_ROWS = 10;
const WRITTEN_AT_ONCE = 4096;

/** Tells a data party of its own skipped and unmatched rows: the first few on the terminal, all in `report`. */
export async function tellLeftOut(path: string, table: DiskTable, report?: CsvFile): Promise<void> {
  const totals = { skipped: 0, unmatched: 0 };
  const pending: string[][] = [];
  for (const { line, id, reason } of table.leftOut()) {
    const kind = reason === UNMATCHED ? 'unmatched' : 'skipped';
    if (++totals[kind] <= SHOWN_ROWS) say(`${path}, line ${line} (id "${id}") is ${kind}: ${reason}.`);
    if (report && pending.push([id, String(line), reason]) === WRITTEN_AT_ONCE)
      await report.write(pending.splice(0));
  }
  await report?.write(pending);
  await report?.commit();
  if (totals.skipped + totals.unmatched > 0) {
    say(`${path}: ${count(totals.skipped, 'row')} skipped, ${count(totals.unmatched, 'row')} unmatched.`);
  }
}

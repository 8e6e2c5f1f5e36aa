import { DatabaseSync } from 'node:sqlite';
import { setImmediate } from 'node:timers/promises';
import { TriangleError } from '../error.ts';
import { type Field, MAX_FIELDS, type Row } from '../field.ts';
import { SAFE_DIGITS, toUnits } from '../numbers/exact.ts';
import { histogram, roundOutward } from '../publish.ts';
import type { Table } from '../session/table.ts';
import { type DeclaredRange, readRows, type TableOptions } from './rows.ts';

const ROWS_BETWEEN_YIELDS = 50_000;

export interface LeftOut {
  readonly line: number;
  readonly id: string;
  readonly reason: string;
}

export const UNMATCHED = 'its id is not among the usable rows of every other file';

/** A CSV file's rows in a temporary SQLite database, which sorts on disk and is unlinked as soon as it is made. */
export class DiskTable implements Table {
  readonly fields: Field[] = [];
  usableRows = 0;
  readonly #database = new DatabaseSync('');

  static async read(path: string, options: TableOptions): Promise<DiskTable> {
    const { fields, ranges = new Map<string, DeclaredRange>() } = options;
    if (fields.length > MAX_FIELDS || new Set(fields).size < fields.length) {
      throw new TriangleError(`Name at most ${MAX_FIELDS} fields, each once.`);
    }
    const stray = ranges.keys().find((name) => !fields.includes(name));
    if (stray) throw new TriangleError(`A range is given for "${stray}", which is not one of the fields.`);

    const table = new DiskTable();
    const decimals = await table.#load(path, options);
    table.#refuseDuplicates(path);
    for (const [index, name] of fields.entries()) {
      table.fields.push(table.#publish(name, index, decimals[index], ranges.get(name)));
    }
    return table;
  }

  async tagged(tagOf: (id: string) => Uint8Array): Promise<Iterable<{ tag: Uint8Array; match(): void }>> {
    const insert = this.#database.prepare('INSERT INTO tags VALUES (?, ?)');
    let count = 0;
    for (const [line, id] of this.#select<[number, string]>(
      'SELECT line, id FROM rows WHERE problem IS NULL',
    )) {
      insert.run(tagOf(id), line);
      // Lets the links show that this party is alive.
      if (++count % ROWS_BETWEEN_YIELDS === 0) await setImmediate();
    }
    const match = this.#database.prepare('INSERT INTO matches VALUES (?)');
    return this.#select<[Uint8Array, number]>('SELECT tag, line FROM tags ORDER BY tag').map(
      ([tag, line]) => ({
        tag,
        match: () => void match.run(line),
      }),
    );
  }

  matched(): IteratorObject<{ id: string; row: Row }> {
    const columns = this.fields.map((_, index) => `f${index}`);
    return this.#select<[string, ...number[]]>(
      `SELECT ${['id', ...columns]} FROM matches CROSS JOIN rows USING (line) ORDER BY length(id), id`,
    ).map(([id, ...values]) => ({
      id,
      row: values.map((value, index) => toUnits(value, this.fields[index].decimals)),
    }));
  }

  /** The rows that were skipped or did not match, in the file's order. */
  leftOut(): IteratorObject<LeftOut> {
    return this.#select<[number, string, string | null]>(
      'SELECT line, id, problem FROM rows WHERE line NOT IN matches ORDER BY line',
    ).map(([line, id, problem]) => ({ line, id, reason: problem ?? UNMATCHED }));
  }

  #select<T>(sql: string): IteratorObject<T> {
    const statement = this.#database.prepare(sql);
    statement.setReturnArrays(true);
    return statement.iterate() as IteratorObject<T>;
  }

  /** Returns the most decimals that each field has. */
  async #load(path: string, options: TableOptions): Promise<number[]> {
    const columns = options.fields.map((_, index) => `f${index}`);
    this.#database.exec(`
      PRAGMA journal_mode = OFF;
      PRAGMA cache_size = -32768;
      BEGIN;
      CREATE TABLE rows (line INTEGER PRIMARY KEY, id TEXT, ${['problem', ...columns]});
      CREATE TABLE tags (tag BLOB, line INTEGER);
      CREATE TABLE matches (line INTEGER PRIMARY KEY);`);
    const keep = this.#database.prepare(
      `INSERT INTO rows VALUES (?, ?, NULL${', ?'.repeat(columns.length)})`,
    );
    const skip = this.#database.prepare('INSERT INTO rows (line, id, problem) VALUES (?, ?, ?)');
    const decimals = columns.map(() => 0);
    let firstProblem = '';
    for await (const row of readRows(path, options)) {
      if (row.problem !== undefined) {
        skip.run(row.line, row.id, row.problem);
        firstProblem ||= ` On line ${row.line}, ${row.problem}.`;
        continue;
      }
      this.usableRows++;
      keep.run(row.line, row.id, ...row.cells.map(({ value }) => value));
      for (const [index, cell] of row.cells.entries())
        decimals[index] = Math.max(decimals[index], cell.decimals);
    }
    if (this.usableRows === 0) throw new TriangleError(`${path} has no usable row.${firstProblem}`);
    return decimals;
  }

  #refuseDuplicates(path: string): void {
    const [duplicate] = this.#select<[string, number, number]>(
      "SELECT id, min(line), max(line) FROM rows WHERE id != '' GROUP BY id HAVING count(*) > 1 LIMIT 1",
    );
    if (!duplicate) return;
    const [id, first, last] = duplicate;
    throw new TriangleError(`${path} has a duplicate id: "${id}" is on lines ${first} and ${last}.`);
  }

  #publish(name: string, index: number, cellDecimals: number, declared?: DeclaredRange): Field {
    const decimals = Math.max(cellDecimals, declared?.decimals ?? 0);
    const [extremes] = this.#select<number[]>(`SELECT min(f${index}), max(f${index}) FROM rows`);
    const [least, greatest] = (declared ? [declared.low, declared.high] : extremes).map((end) =>
      toUnits(end, decimals),
    );
    if (Math.max(-least, greatest) >= 10 ** SAFE_DIGITS) {
      throw new TriangleError(
        `"${name}" needs more than ${SAFE_DIGITS} digits at its ${decimals} decimals. Round it, as with --round 4.`,
      );
    }
    const { low, high } = declared ? { low: least, high: greatest } : roundOutward(least, greatest);
    const values = this.#select<[number]>(`SELECT f${index} FROM rows WHERE problem IS NULL`);
    return {
      name,
      decimals,
      low,
      high,
      histogram: histogram(
        low,
        high,
        values.map(([value]) => toUnits(value, decimals)),
      ),
    };
  }
}

import { closeSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { TriangleError } from '../error.ts';
import type { Terms } from '../session/data.ts';

const LOCK_WAIT_MS = 30_000;

/** How many result bits a data party has allowed about each id, over all its runs. */
export class Ledger {
  readonly #database: DatabaseSync;
  readonly #capBits: number;

  constructor(path: string, capBits: number) {
    this.#capBits = capBits;
    try {
      closeSync(openSync(path, 'a', 0o600));
      this.#database = new DatabaseSync(resolve(path), { timeout: LOCK_WAIT_MS });
      this.#database.exec(`
        PRAGMA synchronous = FULL;
        PRAGMA cache_size = -32768;
        CREATE TABLE IF NOT EXISTS spent (id TEXT PRIMARY KEY, bits INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE IF NOT EXISTS runs (time TEXT, fields TEXT, bits INTEGER, rows INTEGER);`);
    } catch (error) {
      throw new TriangleError(`The ledger ${path} cannot be opened: ${(error as Error).message}.`);
    }
  }

  /** Throws if the run would take any id past the cap. Returns the highest total that it would leave. */
  check({ resultBits }: Terms, ids: Iterable<string>): number {
    const spent = this.#database.prepare('SELECT bits FROM spent WHERE id = ?');
    return this.#transaction('BEGIN', () => {
      let most = 0;
      for (const id of ids) most = Math.max(most, Number(spent.get(id)?.bits ?? 0));
      return this.#withinCap(most, resultBits);
    });
  }

  /** All or nothing, and on disk when it returns. It checks again, since another run may have come between. */
  charge({ fields, resultBits, rows }: Terms, ids: Iterable<string>): void {
    const add = this.#database.prepare(
      'INSERT INTO spent VALUES (?, ?) ON CONFLICT DO UPDATE SET bits = bits + excluded.bits RETURNING bits',
    );
    this.#transaction('BEGIN IMMEDIATE', () => {
      for (const id of ids) this.#withinCap(Number(add.get(id, resultBits)?.bits) - resultBits, resultBits);
      this.#database
        .prepare('INSERT INTO runs VALUES (?, ?, ?, ?)')
        .run(new Date().toISOString(), JSON.stringify(fields), resultBits, rows);
    });
  }

  #withinCap(spent: number, asked: number): number {
    if (spent + asked <= this.#capBits) return spent + asked;
    throw new TriangleError(
      `The run asks for ${asked} bits about each id. Some have had ${spent} already, and the cap is ${this.#capBits}.`,
      'It refused the run.',
    );
  }

  #transaction<T>(begin: string, work: () => T): T {
    this.#database.exec(begin);
    try {
      const result = work();
      this.#database.exec('COMMIT');
      return result;
    } finally {
      if (this.#database.isTransaction) this.#database.exec('ROLLBACK');
    }
  }
}

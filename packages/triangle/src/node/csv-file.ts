import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rename, rm, stat } from 'node:fs/promises';
import { stringify } from 'csv-stringify/sync';
import { TriangleError } from '../error.ts';

const NUMBER = /^-?\d+(\.\d+)?$/;

/** A CSV file that takes its name only when it is whole, and is safe to open in a spreadsheet. */
export class CsvFile {
  readonly #path: string;
  readonly #partial: string;
  readonly #handle: FileHandle;

  /** `inputs` are files that it must not replace. */
  static async create(path: string, header: string[], inputs: (string | undefined)[] = []): Promise<CsvFile> {
    const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
    const [old, ...kept] = await Promise.all(
      [path, ...inputs].map((name) => stat(name ?? '').catch(() => undefined)),
    );
    if (old && !old.isFile()) throw new TriangleError(`${path} cannot be written: it is not a plain file.`);
    if (old && kept.some((input) => input?.ino === old.ino && input.dev === old.dev)) {
      throw new TriangleError(`${path} cannot be written: it is one of this command's inputs.`);
    }
    const handle = await open(partial, 'wx', 0o600).catch((error: NodeJS.ErrnoException) => {
      throw new TriangleError(`${path} cannot be written: ${error.code}.`);
    });
    const file = new CsvFile(path, partial, handle);
    await file.write([header]);
    return file;
  }

  private constructor(path: string, partial: string, handle: FileHandle) {
    this.#path = path;
    this.#partial = partial;
    this.#handle = handle;
  }

  async write(rows: string[][]): Promise<void> {
    // Ids come from other parties. One that a spreadsheet would run as a formula gets a leading apostrophe.
    const string = (value: string): string | { value: string; escape_formulas: boolean } =>
      value.startsWith('-') && NUMBER.test(value) ? { value, escape_formulas: false } : value;
    const options = { escape_formulas: true, quoted_match: /[;\t\r]/, cast: { string } };
    await this.#handle.appendFile(stringify(rows, options));
  }

  async commit(): Promise<void> {
    await this.#handle.sync();
    await this.#handle.close();
    await rename(this.#partial, this.#path);
  }

  /** Removes the file unless it was committed. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.#handle.close();
    await rm(this.#partial, { force: true });
  }
}

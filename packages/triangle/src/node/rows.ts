import { TriangleError } from '../error.ts';
import { indexOfName } from '../field.ts';
import { type Cell, CellReader, type DecimalMark } from './cell.ts';
import { findHeader, type Header, records } from './csv.ts';

const MAX_ID_LENGTH = 256;

export interface DeclaredRange {
  readonly low: number;
  readonly high: number;
  readonly decimals: number;
}

export interface TableOptions {
  readonly fields: readonly string[];
  readonly id: string;
  readonly ranges?: ReadonlyMap<string, DeclaredRange>;
  readonly decimal?: DecimalMark;
  /** Round cells to this many decimals. */
  readonly round?: number;
}

/** A row of the file: its numbers, or why it is skipped. */
export type FileRow = { line: number; id: string } & (
  | { cells: Cell[]; problem?: undefined }
  | { problem: string }
);

function indexOf(path: string, { columns, idIndex }: Header, name: string): number {
  const index = indexOfName(columns, name.normalize());
  if (index < 0) throw new TriangleError(`${path} has no column "${name}". It has: ${columns.join(', ')}.`);
  if (index !== columns.lastIndexOf(columns[index]))
    throw new TriangleError(`${path} has two columns named "${name}".`);
  if (index === idIndex) throw new TriangleError(`${path}: the id column cannot also be a field.`);
  return index;
}

export async function* readRows(path: string, options: TableOptions): AsyncGenerator<FileRow> {
  const header = await findHeader(path, options.id);
  const { delimiter, columns, idIndex } = header;
  if (columns.lastIndexOf(columns[idIndex]) !== idIndex) {
    throw new TriangleError(`${path} has two columns named "${columns[idIndex]}".`);
  }
  const indexes = options.fields.map((name) => indexOf(path, header, name));
  const reader = new CellReader(delimiter, options.decimal, options.round);

  for await (const { line, cells: texts } of records(path, { delimiter })) {
    const filled = texts.findLastIndex(Boolean) + 1;
    if (line <= header.line || filled === 0) continue;
    const where = (): string => `${path}, line ${line}`;
    const id = texts[idIndex] ?? '';
    if (filled > columns.length) {
      throw new TriangleError(
        `${where()} has more cells than the header. Put any cell that holds "${delimiter}" in quotes.`,
      );
    }
    if (id.includes('\uFFFD'))
      throw new TriangleError(`${where()}: the id is not UTF-8. Save the file as CSV UTF-8.`);
    if (id.length > MAX_ID_LENGTH)
      throw new TriangleError(`${where()}: the id is over ${MAX_ID_LENGTH} characters.`);

    const cells: Cell[] = [];
    let problem = id ? undefined : 'the id is blank';
    if (/^(grand |sub)?totals?:?$/i.test(id)) problem = 'it is a total';
    if (texts.length < columns.length) problem ??= 'it has fewer cells than the header';
    for (let field = 0; field < indexes.length && !problem; field++) {
      const [name, text] = [options.fields[field], texts[indexes[field]]];
      const cell = text ? reader.read(text, () => `${where()}, column "${name}"`) : undefined;
      const { low = -Infinity, high = Infinity } = options.ranges?.get(name) ?? {};
      if (!cell) problem = `${name} is blank`;
      else if (cell.value < low || cell.value > high) problem = `${name} is outside ${low}..${high}`;
      else cells.push(cell);
    }
    yield problem ? { line, id, problem } : { line, id, cells };
  }
}

import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { TriangleError } from '../error.ts';
import { indexOfName } from '../field.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Titles and notes may stand above the header. */
const HEADER_WITHIN_LINES = 30;

export interface Header {
  readonly delimiter: string;
  readonly line: number;
  readonly columns: string[];
  readonly idIndex: number;
}

export async function* records(
  path: string,
  options: Options,
): AsyncGenerator<{ line: number; cells: string[] }> {
  const parser = parse({
    bom: true,
    info: true,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    max_record_size: 1 << 20,
    ...options,
  });
  // The pipeline hands a failure to read on to the parser, where the loop meets it.
  pipeline(createReadStream(path), parser, () => {});
  try {
    for await (const { info, record } of parser) {
      yield { line: info.lines, cells: (record as string[]).map((cell) => cell.trim().normalize()) };
    }
  } catch (error) {
    const problem = error instanceof CsvError ? 'is not valid CSV' : 'cannot be read';
    throw new TriangleError(`${path} ${problem}: ${(error as Error).message}`);
  }
}

/** The header is the first line that some delimiter splits into the id column and others. */
export async function findHeader(path: string, idColumn: string): Promise<Header> {
  const found: Header[] = [];
  for (const delimiter of DELIMITERS) {
    const options = { delimiter, to_line: HEADER_WITHIN_LINES, skip_records_with_error: true };
    for await (const { line, cells } of records(path, options)) {
      const idIndex = indexOfName(cells, idColumn.normalize());
      const columns = cells.slice(0, cells.findLastIndex(Boolean) + 1);
      if (idIndex >= 0 && columns.length > 1) found.push({ delimiter, line, columns, idIndex });
    }
  }
  if (found.length === 0) {
    throw new TriangleError(
      `${path} has no header with a column "${idColumn}" and at least one other. ` +
        'Save it as CSV UTF-8, or name the id column with --id.',
    );
  }
  return found.reduce((first, header) => (header.line < first.line ? header : first));
}

import { dirname, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readText } from '../text-file.ts';

/** A manifest's row, by lower-case column name. */
export interface Recording {
  [column: string]: string;
  /** The path as written, if the manifest has no ids. */
  id: string;
  /** Absolute, though a manifest gives it from its own folder. */
  path: string;
  transcript: string;
}

const DELIMITERS = ['\t', ',', ';'];
const unquote = (cell: string): string =>
  cell.trim().replace(/^"(.*)"$/s, (_, inner) => inner.replaceAll('""', '"').trim());

/** The first line that names both columns, which also shows the delimiter. Titles may stand above it. */
function findHeader(lines: string[]): { index: number; delimiter: string; columns: string[] } | undefined {
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = line.toLowerCase().split(delimiter).map(unquote);
      if (columns.includes('path') && columns.includes('transcript')) return { index, delimiter, columns };
    }
  }
  return undefined;
}

export async function readManifest(file: string): Promise<Recording[]> {
  return recordingsIn(await readText(file), file);
}

export function recordingsIn(text: string, file: string): Recording[] {
  const lines = text.split(/\r\n?|\n/);
  const header = findHeader(lines);
  if (!header) throw new Error(`${file} needs a header line with the columns "path" and "transcript".`);
  const { index, delimiter, columns } = header;
  const rows: Recording[] = [];
  parse(lines.slice(index + 1).join('\n'), {
    delimiter,
    // In a plain TSV file a sentence may open a quotation that it never closes.
    quote: delimiter !== '\t',
    relax_quotes: true,
    relax_column_count: true,
    on_record(record, { lines }) {
      const cells = record.map(unquote);
      if (cells.every((cell) => cell === '')) return null;
      const fail = (problem: string): never => {
        throw new Error(`Line ${index + 1 + lines} of ${file} ${problem}.`);
      };
      if (cells.slice(columns.length).some(Boolean))
        fail('has more cells than the header. Take the separators out of its text');
      const row = Object.fromEntries(cells.map((cell, column) => [columns[column], cell]));
      if (!row.path) fail('has no path');
      if (row.transcript === undefined) fail('has no transcript');
      const path = resolve(dirname(file), row.path.replaceAll('\\', '/'));
      rows.push({ ...row, id: row.id || row.path, path, transcript: row.transcript });
      return null;
    },
  });
  if (rows.length === 0) throw new Error(`${file} lists no recordings.`);
  return rows;
}

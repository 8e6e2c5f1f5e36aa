// Files of typical inputs.
import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { type InfoRecord, parse as parseCsv } from 'csv-parse/sync';
import { parse as parseNpy } from 'npyjs';
import { CompileError, refuse } from './errors.ts';
import { sizeOf } from './onnx/tensor.ts';

/** Samples one after another, each in row-major order. The first axis counts them. */
export interface Samples {
  shape: number[];
  values: Float32Array;
}

const MAX_BYTES = 200_000_000;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function readNpy(bytes: Uint8Array): Samples {
  let array: ReturnType<typeof parseNpy>;
  try {
    array = parseNpy(new Uint8Array(bytes).buffer);
  } catch (error) {
    refuse(
      `it cannot be read (${(error as Error).message}). Save it with numpy.save(path, data.astype("<f4"))`,
    );
  }
  const { data, shape, dtype, fortranOrder } = array;
  if (!/^[biuf]/.test(dtype)) refuse('it must hold real numbers');
  const stored = Float32Array.from(data as Float32Array, Number);
  if (stored.length !== sizeOf(shape))
    refuse(`it has ${stored.length} of its ${sizeOf(shape)} numbers. Save it again`);
  if (!fortranOrder) return { shape, values: stored };
  // As pandas leaves its arrays, with the first axis running fastest.
  const values = stored.map((_, position) => {
    let [rest, source] = [position, 0];
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      source = source * shape[axis] + (rest % shape[axis]);
      rest = Math.floor(rest / shape[axis]);
    }
    return stored[source];
  });
  return { shape, values };
}

/** Names, or the column numbers that pandas writes in their place. */
const isHeader = (cells: string[]): boolean =>
  cells.every((cell) => !NUMBER.test(cell)) ||
  (cells.length > 2 && cells.every((cell, i) => cell === String(i)));

function readCsv(text: string): Samples {
  if (text.includes('\0')) refuse('it is not UTF-8 text. Save it as CSV UTF-8, or as .npy');
  const records = parseCsv(text, {
    delimiter: [',', ';', '\t'],
    record_delimiter: ['\r\n', '\n', '\r'],
    // With the space, as numpy.savetxt writes it, so that #N/A starts no comment.
    comment: '# ',
    comment_no_infix: true,
    trim: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
    info: true,
  }) as unknown as { record: string[]; info: InfoRecord }[];
  // numpy.savetxt puts spaces between numbers.
  const rows = records.map(({ record, info }) => ({
    cells: record.length === 1 ? record[0].split(/ +/) : record,
    line: info.lines,
  }));
  if (rows[0]?.cells[0] === '' && rows[0].cells.length > 1 && rows[1]?.cells[0] === '0')
    refuse('its first column is an index. Save it with index=False');
  const data = rows.slice(
    Math.max(
      rows.findIndex(({ cells }) => !isHeader(cells)),
      0,
    ),
  );
  // Spreadsheets leave empty columns, as after a last separator.
  const isEmpty = data[0]?.cells.map((_, column) => data.every(({ cells }) => !cells[column])) ?? [];
  const width = isEmpty.filter((empty) => !empty).length;
  const values = new Float32Array(data.length * width);
  for (const [row, { cells: all, line }] of data.entries()) {
    const cells = all.filter((_, column) => !isEmpty[column]);
    const fault = all.findIndex((cell, column) => !isEmpty[column] && !NUMBER.test(cell));
    if (fault >= 0)
      refuse(
        `line ${line} has "${all[fault].slice(0, 20)}" in column ${fault + 1}, where a number such as -1.5 belongs`,
      );
    if (cells.length !== width)
      refuse(
        `line ${line} has ${cells.length} numbers, and line ${data[0].line} has ${width}. Decimals take a point, not a comma`,
      );
    values.set(cells.map(Number), row * width);
  }
  return { shape: [data.length, width], values };
}

/** Reads a NumPy array, or text with one sample on each line. */
export async function readCalibration(path: string): Promise<Samples> {
  const kind = extname(path).toLowerCase();
  try {
    if (!['.npy', '.csv', '.tsv', '.txt'].includes(kind))
      refuse('it must be one array in .npy, or a .csv, .tsv or .txt table');
    if ((await stat(path)).size > MAX_BYTES)
      refuse(`it has over ${MAX_BYTES / 1e6} MB. A few thousand samples are enough`);
    const bytes = await readFile(path);
    return kind === '.npy' ? readNpy(bytes) : readCsv(new TextDecoder().decode(bytes));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).path) throw cause;
    throw new CompileError(`${path}: ${(cause as Error).message}.`, { cause });
  }
}

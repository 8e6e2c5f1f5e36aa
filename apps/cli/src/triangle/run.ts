import { createReadStream } from 'node:fs';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fieldsIn, indexOfName, type ProtocolName, parseFormula, TriangleError } from '@sotto/triangle';
import { findHeader, loopbackParties } from '@sotto/triangle/node';
import type { FitOptions, TableOptions } from './options.ts';
import { runTogether } from './processes.ts';
import { parseRange } from './ranges.ts';
import { interruption } from './terminal.ts';

interface RunOptions extends FitOptions, TableOptions {
  formula: string;
  data: string[];
  protocol: ProtocolName;
}

function flags(values: Record<string, string | number | string[] | undefined>): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    [value ?? []].flat().map((one) => `--${name}=${one}`),
  );
}

/** For each file, the columns that the formula uses. */
async function fieldsByFile({ formula, data, id }: RunOptions): Promise<string[][]> {
  const headers = await Promise.all(data.map((path) => findHeader(path, id)));
  const columns = headers.map((header) =>
    header.columns.filter((name, index) => name && index !== header.idIndex),
  );
  const names = columns.flat();
  const used = fieldsIn(parseFormula(formula, names)).map((index) => names[index]);
  for (const name of used) {
    const [first, second] = data.filter((_, file) => columns[file].includes(name));
    if (second)
      throw new TriangleError(
        `The column "${name}" is in two files, ${first} and ${second}. Rename it in one.`,
      );
  }
  return columns.map((own) => used.filter((name) => own.includes(name)));
}

/** A range, with its field named as the file names it. */
function spelledAs(fields: string[], range: string): string {
  const [name] = parseRange(range);
  const field = fields[indexOfName(fields, name)];
  if (!field) throw new TriangleError(`The range ${range} is for a column that the formula does not use.`);
  return field + range.slice(name.length);
}

export async function runAll(options: RunOptions): Promise<void> {
  const { formula, data, protocol, tolerance, margin, id, decimal, round } = options;
  const fields = await fieldsByFile(options);
  const ranges = (options.range ?? []).map((text) => spelledAs(fields.flat(), text));

  const signal = interruption();
  await using folder = await mkdtempDisposable(join(tmpdir(), 'sotto-triangle-'));
  const [out, formulaFile] = [join(folder.path, 'results.csv'), join(folder.path, 'formula.txt')];
  await writeFile(formulaFile, formula);
  const names = data.map(
    (path, index) =>
      `${index + 1} ${basename(path)
        .replace(/[^\p{L}\p{N}._-]/gu, '')
        .slice(0, 40)}`,
  );
  const { parties, keys } = await loopbackParties(folder.path, names);
  const seat = (place: number): string[] => flags({ key: keys[place], parties, protocol });
  // Whoever runs this holds every file, and has nobody to refuse.
  const unlimited = {
    cap: Number.MAX_SAFE_INTEGER,
    'max-bits': Number.MAX_SAFE_INTEGER,
    'max-rows': Number.MAX_SAFE_INTEGER,
  };

  const dataParties = data.map((path, index) => {
    const range = ranges.filter((text) => fields[index].includes(parseRange(text)[0]));
    const ledger = join(folder.path, `${index}.ledger`);
    const own = { data: path, field: fields[index], range, id, decimal, round, ledger, ...unlimited };
    return ['data', '--quiet', ...seat(index + 2), ...flags(own)];
  });
  const model = ['model', ...seat(1), ...flags({ 'formula-file': formulaFile, out, tolerance, margin })];
  await runTogether([['collaborator', '--quiet', ...seat(0)], model, ...dataParties], signal);
  await pipeline(createReadStream(out), process.stdout, { end: false }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    },
  );
}

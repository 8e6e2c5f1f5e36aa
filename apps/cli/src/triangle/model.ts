import { readFile } from 'node:fs/promises';
import { decodeText } from '@sotto/client/text-file';
import { type Fit, runModel, syntaxOf, TriangleError } from '@sotto/triangle';
import { CsvFile, meet } from '@sotto/triangle/node';
import type { FitOptions, PartyOptions } from './options.ts';
import { prepare } from './party.ts';
import { count, interruption, progress } from './terminal.ts';

interface ModelOptions extends PartyOptions, FitOptions {
  formula?: string;
  formulaFile?: string;
  out: string;
}

async function formulaOf({ formula, formulaFile }: ModelOptions): Promise<string> {
  if (formula !== undefined && formulaFile === undefined) return formula;
  if (formula !== undefined || formulaFile === undefined)
    throw new TriangleError('Give one of --formula and --formula-file.');
  return readFile(formulaFile)
    .then(decodeText)
    .catch((error: NodeJS.ErrnoException) => {
      throw new TriangleError(
        `${formulaFile} cannot be read: ${error.code ? `${error.code}.` : error.message}`,
      );
    });
}

function describe({ network, report }: Fit): string {
  const rounded = (value: number): number => Number(value.toPrecision(2));
  const quality = report.exact
    ? 'is exact'
    : `errs by at most ${rounded(report.worstError)} (${rounded((100 * report.worstError) / report.span)}% of the formula's range)`;
  return `The fit ${quality} on ${count(report.freshRows, 'fresh sample')}. Each result has ${count(network.resultBits, 'bit')}.`;
}

export async function model(options: ModelOptions): Promise<void> {
  const formula = await formulaOf(options);
  syntaxOf(formula);
  const { meeting, tell } = await prepare('model', options);
  const signal = interruption();
  await using file = await CsvFile.create(
    options.out,
    ['id', 'result'],
    [options.key, options.parties, options.formulaFile],
  );
  const rows = await meet({ ...meeting, signal }, (peers) =>
    runModel(peers, {
      ...options,
      formula,
      onFit: (fitted) =>
        tell(`${describe(fitted)}\nWaiting for the data parties to match their ids and approve.`),
      onProgress: progress(tell),
      write: (results) => file.write(results),
      commit: () => file.commit(),
    }),
  );
  tell(`Got ${count(rows, 'result')}.`);
}

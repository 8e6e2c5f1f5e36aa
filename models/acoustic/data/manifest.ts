import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { Recording } from '../../../apps/cli/src/eval/manifest.ts';

export function readManifest(file: string): Recording[] {
  const options = { delimiter: '\t', columns: true, quote: false } as const;
  return parse<Recording>(readFileSync(file), options).map((row) => ({
    ...row,
    path: resolve(dirname(file), row.path),
  }));
}

const COLUMNS = ['id', 'speaker', 'seconds', 'path', 'transcript'];

export function writeManifest(file: string, recordings: readonly Recording[]): void {
  const rows = recordings.map((recording) => {
    const row: Recording = { ...recording, path: relative(dirname(file), recording.path) };
    return COLUMNS.map((column) => row[column] ?? '');
  });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, [COLUMNS, ...rows].map((row) => `${row.join('\t')}\n`).join(''));
}

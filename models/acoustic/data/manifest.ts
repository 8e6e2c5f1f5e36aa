import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { Recording } from '../../../apps/cli/src/eval/manifest.ts';

const COLUMNS = ['id', 'speaker', 'seconds', 'path', 'transcript'];

export function writeManifest(file: string, recordings: readonly Recording[]): void {
  const rows = recordings.map((recording) => {
    const row: Recording = { ...recording, path: relative(dirname(file), recording.path) };
    return COLUMNS.map((column) => row[column] ?? '');
  });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, [COLUMNS, ...rows].map((row) => `${row.join('\t')}\n`).join(''));
}

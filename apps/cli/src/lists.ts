import type { TranscribeOptions } from '@sotto/client';
import { parseWordList } from '@sotto/speech';
import type { ClientChoice } from './options.ts';
import { warn } from './terminal.ts';
import { readText } from './text-file.ts';

export type Lists = Pick<TranscribeOptions, 'words' | 'phrases'>;

async function readList(path: string | undefined, encoding?: string): Promise<string[] | undefined> {
  if (path === undefined) return undefined;
  const entries = parseWordList(await readText(path, encoding));
  if (entries.length === 0) warn(`${path} has no words.`);
  return entries;
}

export async function readLists({ words, phrases, encoding }: ClientChoice): Promise<Lists> {
  return { words: await readList(words, encoding), phrases: await readList(phrases, encoding) };
}

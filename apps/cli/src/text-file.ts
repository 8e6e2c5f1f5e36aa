import { readFile, stat } from 'node:fs/promises';
import { decodeText, EncodingError } from '@sotto/client/text-file';

export async function readText(path: string, encoding?: string): Promise<string> {
  if ((await stat(path)).isDirectory()) throw new Error(`${path} is a folder, not a file.`);
  try {
    return decodeText(await readFile(path), encoding);
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    throw new Error(`${path}: ${error.message} Or name its code page, as in --encoding windows-1252.`);
  }
}

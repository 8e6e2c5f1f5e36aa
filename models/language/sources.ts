import { readFileSync } from 'node:fs';
import { readManifest } from '../../apps/cli/src/eval/manifest.ts';

export interface Source {
  /** A UTF-8 text file, or a manifest (.tsv) of transcripts or of .txt files. */
  file: string;
  /** How many times each of its words counts. */
  weight: number;
}

export function parsePositive(text: string, what: string, limit = 1e6): number {
  if (Number(text) > 0 && Number(text) < limit) return Number(text);
  throw new Error(`${what} must be above 0 and below ${limit.toLocaleString('en')}, not "${text}".`);
}

/** Reads `FILE` or `FILE:WEIGHT`. */
export function parseSource(argument: string): Source {
  const [file, weight = '1'] = argument.split(/:(?=[^:/\\]*$)/);
  return { file, weight: parsePositive(weight, `The weight of ${file}`) };
}

/** Prose parts its paragraphs with blank lines, and may wrap them. A list has one on each line. */
function paragraphs(text: string): string[] {
  const blocks = text.trim().split(/\n\s*\n/);
  const lines = text.split('\n');
  return blocks.length > 1 + lines.length / 100 ? blocks : lines;
}

function* paragraphsOf(rows: { path: string; transcript?: string }[]): Generator<string> {
  for (const { path, transcript } of rows) {
    yield* transcript === undefined || path.endsWith('.txt')
      ? paragraphs(readFileSync(path, 'utf8'))
      : [transcript];
  }
}

/** A source's paragraphs, reading one text at a time. */
export async function readParagraphs(file: string): Promise<Generator<string>> {
  return paragraphsOf(file.endsWith('.tsv') ? await readManifest(file) : [{ path: file }]);
}

/** Whether a run of characters between spaces ends a sentence, as "Mr." and "J." do not. */
export function endsSentence(chunk: string): boolean {
  return /[.?!]["'’”)_\]]*$/.test(chunk) && !/^\W*(mrs?|dr|st|messrs|[a-hj-z]|(\w\.)+\w)\.$/i.test(chunk);
}

import { parse } from 'csv-parse/browser/esm/sync';

const MAX_CHARACTERS = 1_000_000;

/**
 * The entries of a list, in order and without repeats: one in each line, or in each cell of a table. Tabs
 * and semicolons part cells; where neither is outside quotes, commas do. Excel's `sep=` line is no entry.
 */
export function parseWordList(text: string): string[] {
  if (text.length > MAX_CHARACTERS) throw new Error('A word list may be at most a million characters long.');
  try {
    const rows: string[][] = parse(text, {
      bom: true,
      delimiter: /[;\t]/.test(text.replace(/"[^"]*"/g, '')) ? [';', '\t'] : ',',
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    });
    const entries = rows.flat().map((cell) =>
      cell
        .normalize()
        .replace(/[\s\u200B]+/g, ' ')
        .trim(),
    );
    return [...new Set(entries.filter((entry) => entry !== '' && entry !== 'sep='))];
  } catch (cause) {
    throw new Error('The word list has a double quote that is never closed.', { cause });
  }
}

/** One entry on each line, in quotes where `parseWordList` would otherwise part it. */
export function formatWordList(entries: readonly string[]): string {
  return entries
    .map((entry) => (/^"|[,;]/.test(entry) ? `"${entry.replaceAll('"', '""')}"` : entry))
    .join('\n');
}

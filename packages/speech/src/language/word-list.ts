import { parse } from 'csv-parse/browser/esm/sync';

const MAX_CHARACTERS = 1_000_000;

/**
 * The entries of a list, in order and without repeats. Lines, commas, semicolons and tabs all part
 * entries; one that holds such a sign goes in double quotes, as a spreadsheet saves it.
 */
export function parseWordList(text: string): string[] {
  if (text.length > MAX_CHARACTERS) throw new Error('A word list may be at most a million characters long.');
  const unreadable = text.search(/[\0\uFFFD]/);
  if (unreadable >= 0) {
    const line = text.slice(0, unreadable).split(/\r\n?|\n/).length;
    throw new Error(
      `Line ${line} of the word list is not UTF-8 text. Save the list as UTF-8, or as "CSV UTF-8".`,
    );
  }
  try {
    const rows: string[][] = parse(text, {
      bom: true,
      delimiter: [',', ';', '\t'],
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
    return [...new Set(entries.filter((entry) => entry !== ''))];
  } catch (cause) {
    throw new Error('The word list has a double quote that is never closed.', { cause });
  }
}

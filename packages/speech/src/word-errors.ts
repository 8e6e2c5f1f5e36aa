import { spokenWords } from './text/spoken-words.ts';

export interface WordErrors {
  /** How many words the reference has. The word error rate is `errors / words`. */
  words: number;
  errors: number;
  substitutions: number;
  deletions: number;
  insertions: number;
}

export type Edit = 'match' | 'substitution' | 'deletion' | 'insertion';

/** A shortest list of edits from the reference to the hypothesis. Takes a byte for each pair of words. */
export function alignWords(reference: readonly string[], hypothesis: readonly string[]): Edit[] {
  const edits: Edit[] = ['match', 'substitution', 'deletion', 'insertion'];
  const width = hypothesis.length + 1;
  const choices = new Uint8Array((reference.length + 1) * width).fill(3, 0, width);
  let above = Uint32Array.from({ length: width }, (_, column) => column);
  let row = new Uint32Array(width);
  for (let r = 1; r <= reference.length; r++) {
    row[0] = r;
    choices[r * width] = 2;
    for (let h = 1; h < width; h++) {
      const differ = reference[r - 1] === hypothesis[h - 1] ? 0 : 1;
      row[h] = Math.min(above[h - 1] + differ, above[h] + 1, row[h - 1] + 1);
      choices[r * width + h] = row[h] === above[h - 1] + differ ? differ : row[h] === above[h] + 1 ? 2 : 3;
    }
    [above, row] = [row, above];
  }
  const path: Edit[] = [];
  for (let r = reference.length, h = hypothesis.length; r > 0 || h > 0;) {
    const edit = edits[choices[r * width + h]];
    path.push(edit);
    if (edit !== 'insertion') r--;
    if (edit !== 'deletion') h--;
  }
  return path.reverse();
}

/** Compares two texts as `spokenWords`, so that case, punctuation and digits make no errors. */
export function wordErrors(reference: string, hypothesis: string): WordErrors {
  const referenceWords = spokenWords(reference);
  const edits = alignWords(referenceWords, spokenWords(hypothesis));
  const count = (kind: Edit): number => edits.filter((edit) => edit === kind).length;
  return {
    words: referenceWords.length,
    errors: edits.length - count('match'),
    substitutions: count('substitution'),
    deletions: count('deletion'),
    insertions: count('insertion'),
  };
}

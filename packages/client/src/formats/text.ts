import type { Gap, Word } from '../speech/types.ts';

/** A word, or the label of a gap. */
export type Shown = Omit<Word, 'confidence'> & { isGap?: true };

/** The words in order, with `[gap 1.4-2.9 s]` standing for each gap. */
export function transcriptText(words: readonly Word[], gaps: readonly Gap[]): string {
  return withGaps(words, gaps)
    .map(({ word }) => word)
    .filter((word) => word !== '')
    .join(' ');
}

/** The words, with a label for each gap ahead of the first word that starts after it does. */
export function withGaps(words: readonly Word[], gaps: readonly Gap[]): Shown[] {
  const merged: Shown[] = [...words];
  for (const { start, end } of gaps) {
    const next = merged.findIndex((word) => word.start >= start);
    const word = `[gap ${start.toFixed(1)}-${end.toFixed(1)} s]`;
    merged.splice(next < 0 ? merged.length : next, 0, { word, start, end, isGap: true });
  }
  return merged;
}

import { transcriptText } from '../formats/text.ts';
import type { Gap, Transcript, Update } from './types.ts';

/** Joins a recording's updates, and its gaps where they touch. */
export function transcriptOf(updates: Update[], seconds: number): Transcript {
  const clipped = <T extends Gap>(span: T): T => ({
    ...span,
    end: Math.max(span.start, Math.min(span.end, seconds)),
  });
  const words = updates.flatMap(({ settled }) => settled).map(clipped);
  const gaps: Gap[] = [];
  for (const gap of updates.flatMap((update) => update.gaps).map(clipped)) {
    const last = gaps.at(-1);
    if (last?.end === gap.start) last.end = gap.end;
    else gaps.push(gap);
  }
  return { text: transcriptText(words, gaps), words, gaps, seconds };
}

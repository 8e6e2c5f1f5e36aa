import { spokenWords } from '@sotto/speech';
import { MARKS } from '@sotto/speech/language';
import { endsSentence } from '../language/sources.ts';

export interface LabelledWord {
  word: string;
  /** As it was written, if that differs only in case; else the word, with a capital if it had one. */
  form: string;
  /** An index into `MARKS`. Exclamation marks and semicolons count as full stops, colons as commas. */
  mark: number;
}

function markOf(chunk: string): number {
  if (endsSentence(chunk)) return MARKS.indexOf(/\?\W*$/.test(chunk) ? '?' : '.');
  return MARKS.indexOf(/;\W*$/.test(chunk) ? '.' : /[,:]\W*$/.test(chunk) ? ',' : '');
}

function labelChunk(chunk: string): LabelledWord[] {
  const written = chunk.replaceAll('’', "'").match(/\p{L}+(?:'\p{L}+)*/gu) ?? [];
  return spokenWords(chunk).map((word, i, words) => ({
    word,
    form:
      written.find((form) => form.toLowerCase() === word) ??
      (/^\W*(Mrs?|Dr)\b/.test(chunk) ? word[0].toUpperCase() + word.slice(1) : word),
    mark: i === words.length - 1 ? markOf(chunk) : 0,
  }));
}

const known = new Map<string, LabelledWord[]>();

/** A paragraph's words as they are said, with how each was written. Equal chunks share their objects. */
export function labelWords(paragraph: string): LabelledWord[] {
  const words: LabelledWord[] = [];
  for (const chunk of paragraph.replace(/--|—/g, ', ').split(/\s+/)) {
    let labelled = known.get(chunk);
    if (!labelled) {
      // A copy, since a slice would keep its whole book in memory.
      const copy = structuredClone(chunk);
      labelled = labelChunk(copy);
      known.set(copy, labelled);
    }
    for (const word of labelled) words.push(word);
  }
  return words;
}

export const endsWithStop = ({ mark }: LabelledWord): boolean => mark >= MARKS.indexOf('.');

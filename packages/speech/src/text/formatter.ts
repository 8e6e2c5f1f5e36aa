import type { Word } from '../decoder/entry-matching.ts';
import { chooseMarks, type Marked } from './marks.ts';
import { TextModel } from './text-model.ts';
import { MAX_NUMBER_WORDS, writtenNumber } from './written-numbers.ts';

export interface FormatOptions {
  /** The words just before the stretch, as the decoder gave them. Without any, it starts the text. */
  before?: readonly Word[];
  /** The last of `before` as it was written, so that the stretch has a capital exactly if that has a stop. */
  lastWritten?: string;
  /** The words just after it. Without any, it ends the text. */
  after?: readonly Word[];
  /** Spellings to leave as they are. */
  keep?: readonly string[];
}

/** The most context that is used on each side. */
const CONTEXT_WORDS = 24;

/** The model reads this many words at a time, besides their context. */
const WINDOW_WORDS = 256;

const NUMBER_GAP_SECONDS = 0.6;
const TITLES = new Map(Object.entries({ mister: 'Mr.', missus: 'Mrs.' }));

const isStop = (mark: string): boolean => mark === '.' || mark === '?';
const capitalised = (word: string): string => word.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** Writes bare words as text: with capitals, commas, sentence ends and digits. */
export class Formatter {
  readonly #model: TextModel;

  private constructor(model: TextModel) {
    this.#model = model;
  }

  /** Loads all that formatting will need, so that no later download can depend on the words. */
  static async create(model: Uint8Array): Promise<Formatter> {
    return new Formatter(await TextModel.load(model));
  }

  /** The same stretch as it should be written. A number takes the place, and the time, of all its words. */
  async format(words: readonly Word[], options: FormatOptions = {}): Promise<Word[]> {
    if (words.length === 0) return [];
    const before = options.before?.slice(-CONTEXT_WORDS) ?? [];
    const all = [...before, ...words, ...(options.after?.slice(0, CONTEXT_WORDS) ?? [])];
    const [first, end] = [before.length, before.length + words.length];
    const marked = await this.#mark(all);
    const keep = new Set(options.keep);
    const { lastWritten } = options;
    // The stop of "p.m." or of a kept "Jr." does not tell whether the sentence ended there.
    if (
      first > 0 &&
      lastWritten !== undefined &&
      !/ [ap]\.m\.$/.test(lastWritten) &&
      !keep.has(lastWritten)
    ) {
      marked[first - 1].mark = /(?<!^Mrs?)[.?]$/.test(lastWritten) ? '.' : '';
    }

    const written: Word[] = [];
    for (let at = 0, previous = ''; at < end;) {
      const { word } = all[at];
      const number = writtenNumber(numberRun(all, marked, at, keep), previous);
      const next = at + (number?.end ?? 1);
      // A number that the stretch's edge cuts through stays in words, so that nothing is lost or doubled.
      const isCut = (at < first && next > first) || next > end;
      const parts = isCut ? all.slice(at, next).map((part) => [part]) : [all.slice(at, next)];
      for (const part of parts) {
        let text = number && !isCut ? number.value : part[0].word;
        if (!keep.has(word)) {
          if (!number) text = this.#spelled(word, marked[at]);
          if (at === 0 || isStop(marked[at - 1].mark)) text = capitalised(text);
        }
        const { mark } = marked[at + part.length - 1];
        previous = text + (mark === '.' && text.endsWith('.') ? '' : mark);
        const confidence = Math.min(...part.map((each) => each.confidence));
        if (at >= first && at < end)
          written.push({ ...part[0], word: previous, end: part[part.length - 1].end, confidence });
        at += part.length;
      }
    }
    return written;
  }

  /** Frees the model. */
  release(): Promise<void> {
    return this.#model.release();
  }

  async #mark(all: Word[]): Promise<Marked[]> {
    const marked: Marked[] = [];
    for (let at = 0; at < all.length; at += WINDOW_WORDS) {
      const from = Math.max(at - CONTEXT_WORDS, 0);
      const marks = await chooseMarks(this.#model, all.slice(from, at + WINDOW_WORDS + CONTEXT_WORDS));
      marked.push(...marks.slice(at - from, at - from + WINDOW_WORDS));
    }
    return marked;
  }

  #spelled(word: string, { hasCapital, mark }: Marked): string {
    const { table } = this.#model;
    const usual = table.usualForm(word);
    if (TITLES.has(word) && mark === '') return TITLES.get(word) as string;
    // "NASA" and "I" are as they are. Whether "may" or "bill" has a capital depends on the sentence.
    const isFixed = !table.isFrequent(word) || usual.slice(1) !== word.slice(1) || /^i('|$)/.test(word);
    return isFixed ? usual.replace(/^i(?='|$)/, 'I') : hasCapital ? capitalised(word) : word;
  }
}

/** The words from `at` that one number could span: up to a sentence end, a long pause or a kept spelling. */
function numberRun(all: Word[], marked: Marked[], at: number, keep: Set<string>): string[] {
  const run: string[] = [];
  for (let i = at; i < all.length && run.length < MAX_NUMBER_WORDS && !keep.has(all[i].word); i++) {
    run.push(all[i].word);
    if (isStop(marked[i].mark) || all[i + 1]?.start - all[i].end > NUMBER_GAP_SECONDS) break;
  }
  return run;
}

import { ENDING_COUNT, endingOf } from './endings.ts';

/** What follows a word, in the order of the model's outputs. */
export const MARKS = ['', ',', '.', '?'] as const;

/** Words without an embedding of their own share one by their ending, after one for names. */
const SHARED_ROWS = 1 + ENDING_COUNT;

/** How many embeddings the model has. */
export const EMBEDDING_ROWS = 12_288;
export const FREQUENT_WORDS = EMBEDDING_ROWS - SHARED_ROWS;

/** The text model's words as they are usually written: the frequent ones, then rarer ones with capitals. */
export class WordTable {
  readonly #forms: readonly string[];
  readonly #ranks: Map<string, number>;

  constructor(forms: readonly string[]) {
    this.#forms = forms;
    this.#ranks = new Map(forms.map((form, rank) => [form.toLowerCase(), rank]));
  }

  /** Whether the model has seen the word often enough to judge its capital from the context. */
  isFrequent(word: string): boolean {
    return (this.#ranks.get(word) ?? Infinity) < FREQUENT_WORDS;
  }

  usualForm(word: string): string {
    const rank = this.#ranks.get(word);
    if (rank !== undefined) return this.#forms[rank];
    return word.endsWith("'s") ? `${this.usualForm(word.slice(0, -2))}'s` : word;
  }

  /** The word's embedding. It counts as a name if it is given or usually written with a capital. */
  row(written: string): number {
    const word = written.toLowerCase();
    if (this.isFrequent(word)) return SHARED_ROWS + (this.#ranks.get(word) as number);
    if (word !== written || this.usualForm(word) !== word) return 0;
    return 1 + endingOf(word);
  }
}

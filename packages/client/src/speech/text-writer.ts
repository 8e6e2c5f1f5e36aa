import type { Formatter } from '@sotto/speech/text';
import type { Update, Word } from './types.ts';

/** A word's punctuation is settled once this many more words are, or this long after its end. */
const WORDS_AFTER = 4;
const SECONDS_AFTER = 3;
const WORDS_BEFORE = 24;

/** Gives one recording's words their capitals, punctuation and digits. */
export class TextWriter {
  readonly #keep: string[];
  #before: Word[] = [];
  #lastWritten: string | undefined;
  #held: Word[] = [];

  constructor(keep: string[] = []) {
    this.#keep = keep;
  }

  async write(formatter: Formatter, update: Update, isLast: boolean): Promise<Update> {
    const held = [...this.#held, ...update.settled];
    const heard = [...held, ...update.tentative];
    const context = { before: this.#before, lastWritten: this.#lastWritten, keep: this.#keep };
    const written = await formatter.format(heard, context);
    // Nothing is held across a gap, or a number could be made of words from its two sides.
    const isClosed =
      isLast || update.gaps.length > 0 || (heard.at(-1)?.end ?? 0) + SECONDS_AFTER < update.seconds;
    const settledEnd = held.at(isClosed ? -1 : -1 - WORDS_AFTER)?.end ?? -1;
    const settled = written.filter(({ end }) => end <= settledEnd);
    const cut = settled.at(-1)?.end ?? -1;
    this.#before = [...this.#before, ...held.filter(({ end }) => end <= cut)].slice(-WORDS_BEFORE);
    this.#lastWritten = settled.at(-1)?.word ?? this.#lastWritten;
    this.#held = held.filter(({ end }) => end > cut);
    return { ...update, settled, tentative: written.slice(settled.length) };
  }
}

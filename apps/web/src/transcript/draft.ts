import {
  type Gap,
  type Transcript,
  type Transcription,
  transcriptText,
  type Update,
  type Word,
} from '@sotto/client';
import { Store } from '../store.ts';
import { align, spread, type Token } from './align.ts';

/** A line of the text. Its tokens are the matches of `TOKEN`, in order. */
export interface Line {
  text: string;
  tokens: Token[];
}

interface DraftState {
  lines: Line[];
  /** Words that may still change. They follow the text, and are not part of it. */
  tentative: string;
  /** How much audio the text covers. */
  seconds: number;
  savedText: string;
}

export const TOKEN = /\[gap \d+\.\d-\d+\.\d s\]|\S+/g;
export const isDoubtful = (token: Token): boolean => token.confidence < 0.5;
export const isGap = (token: Token): boolean => token.text.startsWith('[gap ');

const PARAGRAPH_WORDS = 100;
const EMPTY: DraftState = { lines: [{ text: '', tokens: [] }], tentative: '', seconds: 0, savedText: '' };

/** A text that the recogniser adds to and the user edits, in which every word has a time. */
export class Draft extends Store<DraftState> {
  /** Edits are aligned with this and not with the last edit, so an undo brings the times back. */
  #heard: Token[] = [];

  constructor() {
    super(EMPTY);
  }

  get text(): string {
    return this.state.lines.map((line) => line.text).join('\n');
  }

  get tokens(): Token[] {
    return this.state.lines.flatMap((line) => line.tokens);
  }

  get unsaved(): boolean {
    const { text } = this;
    return text.trim() !== '' && text !== this.state.savedText;
  }

  get transcript(): Transcript {
    const { tokens } = this;
    return {
      text: this.text.trim(),
      words: tokens.filter((token) => !isGap(token)).map(({ text, ...rest }) => ({ word: text, ...rest })),
      gaps: tokens.filter(isGap).map(({ start, end }) => ({ start, end })),
      seconds: Math.max(this.state.seconds, tokens.at(-1)?.end ?? 0),
    };
  }

  /** Adds a recording that starts `offset` seconds in. If it fails, its tentative words are kept as they stand. */
  async follow(
    transcription: AsyncIterable<Update> & Pick<Transcription, 'result'>,
    offset: number = this.state.seconds,
  ): Promise<void> {
    let tentative: Word[] = [];
    try {
      for await (const update of transcription) {
        tentative = update.tentative;
        this.#add(update.settled, update.gaps, offset);
        this.set({
          tentative: transcriptText(tentative, []),
          seconds: this.#including(offset + update.seconds),
        });
      }
      const { seconds } = await transcription.result;
      this.set({ seconds: this.#including(offset + seconds) });
    } finally {
      this.#add(tentative, [], offset);
      this.set({ tentative: '' });
    }
  }

  /** Marks audio that will never be transcribed. */
  skip(seconds: number, offset: number): void {
    this.#add([], [{ start: 0, end: seconds }], offset);
    this.set({ seconds: this.#including(offset + seconds) });
  }

  edit(text: string): void {
    const typed = text.split('\n').map((line) => ({ line, words: line.match(TOKEN) ?? [] }));
    const tokens = align(
      this.#heard,
      typed.flatMap(({ words }) => words),
    );
    this.set({
      lines: typed.map(({ line, words }) => ({ text: line, tokens: tokens.splice(0, words.length) })),
    });
  }

  markSaved(): void {
    this.set({ savedText: this.text });
  }

  clear(): void {
    this.#heard = [];
    this.set(EMPTY);
  }

  #including(seconds: number): number {
    return Math.max(this.state.seconds, seconds);
  }

  #add(words: Word[], gaps: Gap[], offset: number): void {
    const shift = ({ start, end }: Gap): Gap[] => [{ start: start + offset, end: end + offset }];
    const added = [
      // An entry of the word list can be several words.
      ...words.flatMap(({ word, confidence, ...span }) =>
        spread(word.match(TOKEN) ?? [], shift(span)).map((token) => ({ ...token, confidence })),
      ),
      ...gaps.flatMap((gap) => spread([transcriptText([], shift(gap))], shift(gap))),
    ].sort((a, b) => a.start - b.start);
    if (added.length === 0) return;
    const index = this.#heard.findLastIndex(({ start }) => start <= added[0].start) + 1;
    if (index < this.#heard.length) this.#insert(added, index);
    else this.#append(added);
  }

  /** For audio that was sent again after later audio had been answered. */
  #insert(added: Token[], index: number): void {
    this.#heard.splice(index, 0, ...added);
    const { text } = this;
    const words = added.map((token) => token.text).join(' ');
    const next = [...text.matchAll(TOKEN)][this.tokens.findIndex(({ end }) => end > added[0].end)];
    this.edit(
      next
        ? `${text.slice(0, next.index)}${words} ${text.slice(next.index)}`
        : `${text} ${words}`.trimStart(),
    );
  }

  #append(added: Token[]): void {
    const lines = [...this.state.lines];
    const lastEnd = lines.findLast((line) => line.tokens.length > 0)?.tokens.at(-1)?.end ?? 0;
    for (const token of added) {
      this.#heard.push(token);
      const { text, tokens } = lines[lines.length - 1];
      if (tokens.length >= PARAGRAPH_WORDS && /[.?!]$/.test(text)) {
        lines.push({ text: '', tokens: [] }, { text: token.text, tokens: [token] });
      } else {
        const space = /\S$/.test(text) ? ' ' : '';
        lines[lines.length - 1] = { text: text + space + token.text, tokens: [...tokens, token] };
      }
    }
    this.set({ lines });
    // Words typed at the end had been given time that the new ones now claim.
    if (lastEnd > added[0].start) this.edit(this.text);
  }
}

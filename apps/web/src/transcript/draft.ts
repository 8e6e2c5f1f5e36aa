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

  /** Adds a recording after those before it. If it fails, its tentative words are kept as they stand. */
  async follow(transcription: AsyncIterable<Update> & Pick<Transcription, 'result'>): Promise<void> {
    const offset = this.state.seconds;
    let tentative: Word[] = [];
    try {
      for await (const update of transcription) {
        tentative = update.tentative;
        this.#append(update.settled, update.gaps, offset);
        this.set({ tentative: transcriptText(tentative, []), seconds: offset + update.seconds });
      }
      this.set({ seconds: offset + (await transcription.result).seconds });
    } finally {
      this.#append(tentative, [], offset);
      this.set({ tentative: '' });
    }
  }

  /** Marks audio that follows the text and will never be transcribed. */
  skip(seconds: number): void {
    this.#append([], [{ start: 0, end: seconds }], this.state.seconds);
    this.set({ seconds: this.state.seconds + seconds });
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

  #append(words: Word[], gaps: Gap[], offset: number): void {
    const shift = ({ start, end }: Gap): Gap[] => [{ start: start + offset, end: end + offset }];
    const added = [
      // An entry of the word list can be several words.
      ...words.flatMap(({ word, confidence, ...span }) =>
        spread(word.match(TOKEN) ?? [], shift(span)).map((token) => ({ ...token, confidence })),
      ),
      ...gaps.flatMap((gap) => spread([transcriptText([], shift(gap))], shift(gap))),
    ].sort((a, b) => a.start - b.start);
    if (added.length === 0) return;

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

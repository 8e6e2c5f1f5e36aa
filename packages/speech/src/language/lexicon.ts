import { PHONES } from '../decoder/codebook.ts';
import type { SectionReader } from './sections.ts';

/** The first two words of every model: the break between sentences, and any word outside the lexicon. */
export const SENTENCE_BREAK = 0;
export const UNKNOWN_WORD = 1;
export const MAX_WORDS = 2 ** 16;

/** A pronunciation cut into the phones of each letter: none for a silent letter, two for x. */
export type LetterSounds = number[][];

export interface LexiconEntry {
  spelling: string;
  pronunciations: LetterSounds[];
}

// In the stream of sounds each letter starts with one byte: its first phone, or 0 if it is silent.
const SAME_LETTER = 0x40;
const END_OF_PRONUNCIATION = 0x80;
const END_OF_WORD = 0xc0;
const PHONE_MASK = 0x3f;

export function encodeLexicon(entries: LexiconEntry[]): Uint8Array[] {
  const letterBytes = ([first = 0, ...rest]: number[]): number[] => [
    first,
    ...rest.map((phone) => phone | SAME_LETTER),
  ];
  const sounds = entries.flatMap(({ pronunciations }) => [
    ...pronunciations.flatMap((letters) => [...letters.flatMap(letterBytes), END_OF_PRONUNCIATION]),
    END_OF_WORD,
  ]);
  return [
    new TextEncoder().encode(entries.map(({ spelling }) => spelling).join('\n')),
    Uint8Array.from(sounds),
  ];
}

/** The words of a language model, most frequent first, and how they sound. */
export class Lexicon {
  readonly spellings: readonly string[];
  readonly #sounds: Uint8Array;
  readonly #starts: Uint32Array;
  #ids: Map<string, number> | undefined;

  constructor(reader: SectionReader) {
    this.spellings = new TextDecoder().decode(reader.next(Uint8Array)).split('\n', MAX_WORDS);
    const sounds = reader.next(Uint8Array);
    reader.check(sounds.length <= 64 * this.spellings.length, 'its pronunciations are too long');
    this.#sounds = sounds;
    this.#starts = new Uint32Array(this.spellings.length + 1);
    let count = 0;
    for (let at = 0; at < sounds.length; at++) {
      reader.check((sounds[at] & PHONE_MASK) < PHONES.length, 'it has an unknown phone');
      if (sounds[at] === END_OF_WORD) this.#starts[++count] = at + 1;
    }
    reader.check(
      count === this.spellings.length && count > UNKNOWN_WORD,
      'its words and sounds do not match',
    );
  }

  idOf(spelling: string): number | undefined {
    this.#ids ??= new Map(this.spellings.map((word, id) => [word, id]));
    return this.#ids.get(spelling);
  }

  /** The ways to say a word, as indices into `PHONES`. */
  pronunciations(word: number): number[][] {
    const found: number[][] = [];
    let phones: number[] = [];
    for (let at = this.#starts[word]; at < this.#starts[word + 1]; at++) {
      const byte = this.#sounds[at];
      if (byte & PHONE_MASK) phones.push(byte & PHONE_MASK);
      if (byte !== END_OF_PRONUNCIATION || phones.length === 0) continue;
      found.push(phones);
      phones = [];
    }
    return found;
  }

  /** A word's first pronunciation, letter by letter. */
  letterSounds(word: number): LetterSounds {
    const letters: LetterSounds = [];
    for (let at = this.#starts[word]; this.#sounds[at] < END_OF_PRONUNCIATION; at++) {
      const byte = this.#sounds[at];
      if (byte < SAME_LETTER) letters.push([]);
      if (byte & PHONE_MASK) letters.at(-1)?.push(byte & PHONE_MASK);
    }
    return letters;
  }
}

import { spokenWords } from '../text/spoken-words.ts';
import { LetterToSound } from './letter-to-sound.ts';
import type { Lexicon } from './lexicon.ts';

export interface PronouncedWord {
  spelling: string;
  pronunciations: number[][];
}

const MAX_GUESSES = 4;
const MAX_WORD_LETTERS = 45;

/** Signs that are said in a name, as in C++ and C#, or in an address. */
const SIGN_NAMES: Record<string, string> = { '+': ' plus ', '#': ' sharp ', '@': ' at ', '.': ' dot ' };

/** Says how to say what a user typed. */
export class Pronouncer {
  readonly #lexicon: Lexicon;
  #letterToSound: LetterToSound | undefined;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  /** The words of an entry. Throws, naming the entry, if it has none or one cannot be said. */
  read(entry: string): PronouncedWord[] {
    const spaced = entry
      .replace(/[+@]|(?<=\p{L})#|(?<=\p{L}{2})\.(?=(?:com|org|net|io)\b)/gu, (sign) => SIGN_NAMES[sign])
      .replace(/(?<=\p{Ll})(?<!\bMa?c)(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})/gu, ' ');
    // A name that the lexicon has whole, such as YouTube, is heard whole.
    const whole = spokenWords(entry);
    const known = whole.length === 1 && !/[+#@]/.test(entry) && this.#listed(whole[0]).length > 0;
    const capitals = new Set(spaced.match(/(?<!\p{L})\p{Lu}{1,5}(?!\p{L})/gu)?.flatMap(spokenWords));
    const words = (known ? whole : spokenWords(spaced)).map((spelling) => ({
      spelling,
      pronunciations: this.#pronounce(spelling, capitals.has(spelling)),
    }));
    if (words.length === 0 || words.some(({ pronunciations }) => pronunciations.length === 0)) {
      throw new Error(
        `Sotto cannot tell how to say "${entry}". Write it in Latin letters and digits, in words of at most ${MAX_WORD_LETTERS} letters.`,
      );
    }
    return words;
  }

  #pronounce(spelling: string, inCapitals: boolean): number[][] {
    if (!/^[a-z']+$/.test(spelling) || spelling.length > MAX_WORD_LETTERS) return [];
    const hasVowel = /[aeiouy]/.test(spelling);
    const listed = this.#listed(spelling);
    // The name of a letter is its last pronunciation, since "a" is an article first.
    const names = [...spelling.replaceAll("'", '')].map((letter) => this.#listed(letter).at(-1) ?? []);
    const spelledOut =
      (inCapitals || !hasVowel) && names.every((name) => name.length > 0) ? [names.flat()] : [];
    if (listed.length > 0 || !hasVowel) return [...listed, ...spelledOut];
    this.#letterToSound ??= new LetterToSound(this.#lexicon);
    return [...this.#letterToSound.guess(spelling, MAX_GUESSES), ...spelledOut];
  }

  #listed(spelling: string): number[][] {
    const word = this.#lexicon.idOf(spelling);
    return word === undefined ? [] : this.#lexicon.pronunciations(word);
  }
}

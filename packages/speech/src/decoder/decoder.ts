import type { LanguageModel } from '../language/language-model.ts';
import { Pronouncer } from '../language/pronouncer.ts';
import { type Codebook, SCORES_PER_FRAME } from './codebook.ts';
import { buildEntryList } from './entry-list.ts';
import { type Matched, pickPhrases, respell, type Word } from './entry-matching.ts';
import { Grammar } from './grammar.ts';
import { DEFAULT_SEARCH, type SearchSettings } from './settings.ts';
import { type HeardWord, WordStream } from './word-stream.ts';

export interface DecoderOptions {
  /** The user's own words and names, to favour and to spell as typed. */
  words?: readonly string[];
  /** For voice control: return only these, each as one `Word`, and reject all other speech. */
  phrases?: readonly string[];
  search?: Partial<SearchSettings>;
}

/** The grammar last made for each model. Its trees are already grown, so the next like decoder starts fast. */
const lastGrammars = new WeakMap<LanguageModel, { codebook: Codebook; key: string; grammar: Grammar }>();

function grammarFor(
  codebook: Codebook,
  language: LanguageModel,
  { words = [], phrases = [] }: DecoderOptions,
  settings: SearchSettings,
): Grammar {
  const key = JSON.stringify([words, phrases, settings]);
  const last = lastGrammars.get(language);
  if (last?.codebook === codebook && last.key === key) return last.grammar;
  const pronouncer = new Pronouncer(language.lexicon);
  const lists = { words: buildEntryList(words, pronouncer), phrases: buildEntryList(phrases, pronouncer) };
  const grammar = new Grammar(codebook, language, lists, settings);
  lastGrammars.set(language, { codebook, key, grammar });
  return grammar;
}

/** Turns a stream of decrypted scores into words, in constant memory. */
export class Decoder {
  readonly #stream: WordStream;
  readonly #match: (heard: HeardWord[], quietFrame: number) => Matched;
  #held: HeardWord[] = [];

  /** Throws if an entry of `words` or `phrases` cannot be pronounced. */
  constructor(codebook: Codebook, language: LanguageModel, options: DecoderOptions = {}) {
    if (options.phrases?.length === 0) throw new Error('The list of phrases is empty. Give at least one.');
    const settings = { ...DEFAULT_SEARCH, ...options.search };
    const grammar = grammarFor(codebook, language, options, settings);
    const { words, phrases } = grammar;
    this.#stream = new WordStream(codebook, grammar, settings);
    this.#match = options.phrases ? pickPhrases.bind(null, phrases) : respell.bind(null, words);
  }

  /** Takes whole frames of 64 scores. Returns the words newly settled, which are never revised. */
  push(scores: Float32Array): Word[] {
    if (scores.length % SCORES_PER_FRAME !== 0) {
      throw new RangeError(
        `Scores come in frames of ${SCORES_PER_FRAME}, and ${scores.length} is no multiple of that.`,
      );
    }
    if (!scores.every(Number.isFinite))
      throw new RangeError('Scores must be finite. Use skip() for a ruined block.');
    const words: Word[] = [];
    this.#stream.push(scores, (heard, quietFrame) => words.push(...this.#settle(heard, quietFrame)));
    return words;
  }

  /** The best guess at what follows the settled words. */
  tentative(): Word[] {
    return this.#match([...this.#held, ...this.#stream.tentative()], Infinity).words;
  }

  /** Passes over frames that were lost. Returns the whole words that were still open before them. */
  skip(frames: number): Word[] {
    if (!Number.isSafeInteger(frames) || frames < 0)
      throw new RangeError('A gap is a whole number of frames.');
    return this.#settle(this.#stream.skip(frames), Infinity);
  }

  /** Ends the speech, and returns its last words. Any further scores start a new sentence. */
  finish(): Word[] {
    return this.#settle(this.#stream.finish(), Infinity);
  }

  #settle(heard: HeardWord[], quietFrame: number): Word[] {
    const { words, held } = this.#match([...this.#held, ...heard], quietFrame);
    this.#held = held;
    return words;
  }
}

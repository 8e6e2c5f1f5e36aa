import type { LanguageModel } from '../language/language-model.ts';
import { SENTENCE_BREAK, UNKNOWN_WORD } from '../language/lexicon.ts';
import { findEntry, type History, NATS_PER_COST } from '../language/ngrams.ts';
import type { Past, Rescorer } from '../language/rescorer.ts';
import type { Codebook } from './codebook.ts';
import { type Context, ContextCache } from './context-cache.ts';
import type { ListNode } from './entry-list.ts';
import type { SearchSettings } from './settings.ts';
import { Vocabulary } from './vocabulary.ts';
import { TreeGrower } from './word-tree.ts';

type Key = number | string | ListNode;

/** How many of the commonest words may stray into a phrase. A rarer one is heard as the nearest of them. */
const STRAY_WORDS = 5000;

/** The length of entry that costs `userWordCost`, and that past which none gets cheaper. */
const USUAL_PHONES = 6;
const MOST_PHONES = 10;

/**
 * The n-gram model with the user's lists joined on. The user's words hang below the unigrams, so that any
 * context can fall back to them. Phrases stand before the start of a sentence, and must end it.
 * A stray word may replace or precede any word of a phrase, which then goes on. So a near miss is favoured
 * as much as the phrase itself, and only the sound of that word decides between them.
 */
export class Grammar {
  readonly vocabulary: Vocabulary;
  readonly grower: TreeGrower;
  readonly #language: LanguageModel;
  readonly #settings: SearchSettings;
  /** None with phrases, whose costs are set against the n-grams alone. */
  readonly #rescorer: Rescorer | undefined;
  readonly words: ListNode;
  readonly phrases: ListNode;
  /** The nodes of both lists but their roots, in the order of their words in the vocabulary. */
  readonly #listed: ListNode[];
  readonly #listedWord: Map<ListNode, number>;
  /** An n-gram context's key is where its block starts. */
  readonly #cache = new ContextCache<Key>();
  /** For each context of stray words, the place in a phrase at which they are said. */
  readonly #strayAt = new WeakMap<Context, ListNode>();

  constructor(
    codebook: Codebook,
    language: LanguageModel,
    lists: { words: ListNode; phrases: ListNode },
    settings: SearchSettings,
  ) {
    this.#language = language;
    this.#settings = settings;
    this.#rescorer =
      lists.phrases.children.size > 0 || settings.rescorerWeight === 0 ? undefined : language.rescorer;
    this.words = lists.words;
    this.phrases = lists.phrases;
    this.#listed = [...lists.words.descendants(), ...lists.phrases.descendants()];
    this.vocabulary = new Vocabulary(codebook, language.lexicon, this.#listed, settings.breakFrames);
    this.#listedWord = new Map(this.#listed.map((node, i) => [node, this.vocabulary.pause + 1 + i]));
    this.grower = new TreeGrower(this.vocabulary, 2 * codebook.unitCount);
  }

  /** The context at the start of a sentence. */
  start(): Context {
    return this.phrases.children.size > 0 ? this.#inList(this.phrases) : this.#afterWord(SENTENCE_BREAK);
  }

  /** The context after one of the words that `context` itself predicts. */
  next(context: Context, word: number): Context {
    const { pause } = this.vocabulary;
    if (word === pause) return context;
    if (word === SENTENCE_BREAK) return this.start();
    if (word > pause) return this.#inList(this.#listed[word - pause - 1]);
    const place = this.#strayAt.get(context);
    if (place) return this.#afterStray(place);
    const shorter = this.#afterWord(word);
    const previous = context.history?.length === 2 ? context.fallback?.history : context.history;
    if (previous?.length !== 1 || shorter.history?.length !== 1) return shorter;
    return this.#extended(previous, findEntry(previous.entries, word), shorter);
  }

  /** What the rescorer adds to a word's score. */
  gain(past: Past, word: number): number {
    if (!this.#rescorer || word === this.vocabulary.pause) return 0;
    return this.#settings.rescorerWeight * this.#rescorer.gain(past, this.#inLexicon(word));
  }

  pastAfter(past: Past, word: number): Past {
    if (!this.#rescorer || word === this.vocabulary.pause) return past;
    return this.#rescorer.after(past, this.#inLexicon(word));
  }

  /** What it costs to end the sentence here. */
  breakNats({ entries, fallback, fallbackNats }: Context): number {
    if (findEntry(entries, SENTENCE_BREAK) === 0) return (entries[0] & 255) * NATS_PER_COST;
    return fallback ? fallbackNats + this.breakNats(fallback) : Infinity;
  }

  /** Call between frames. */
  limitMemory(): void {
    this.#cache.tick(this.grower.grownBytes);
  }

  #afterWord(word: number): Context {
    const { unigrams } = this.#language.ngrams;
    const anyWord =
      this.#cache.get(0) ??
      this.#add(
        0,
        unigrams.entries,
        unigrams,
        this.words.children.size > 0 ? this.#inList(this.words) : undefined,
      );
    return this.#extended(unigrams, word, anyWord);
  }

  #extended(history: History, index: number, shorter: Context): Context {
    const { ngrams } = this.#language;
    if (!ngrams.canExtend(history, index)) return shorter;
    const known = this.#cache.get(history.blocks[index]);
    if (known) return known;
    const longer = ngrams.extend(history, index, shorter.history as History);
    return this.#add(history.blocks[index], longer.entries, longer, shorter);
  }

  #inList(node: ListNode): Context {
    const known = this.#cache.get(node);
    if (known) return known;
    if (node.root === this.phrases)
      return this.#add(node, this.#phraseEntries([node]), undefined, this.#strays(node));
    const natsOf = (child: ListNode): number => (node === node.root ? this.#entryNats(child) : 0);
    const entries = Int32Array.from(this.#entriesAfter(node, natsOf));
    if (node.typed === undefined) return this.#add(node, entries, undefined, undefined);
    const after = this.#afterWord(this.#inLexicon(this.#listedWord.get(node) as number));
    return entries.length === 0 ? after : this.#add(node, entries, undefined, after);
  }

  /** A listed word is the lexicon's one of that spelling, or else its unknown word. */
  #inLexicon(word: number): number {
    const { pause, spellings } = this.vocabulary;
    return word < pause ? word : (this.#language.lexicon.idOf(spellings[word]) ?? UNKNOWN_WORD);
  }

  /** A short entry passes more easily for other speech, so it costs a nat more for each phone that it lacks. */
  #entryNats(first: ListNode): number {
    return Math.max(
      0,
      this.#settings.userWordCost + USUAL_PHONES - Math.min(first.phoneCount(), MOST_PHONES),
    );
  }

  #entriesAfter(node: ListNode, natsOf: (child: ListNode) => number): number[] {
    return Array.from(node.children.values(), (child) => {
      const share = Math.log(node.entryCount / Math.sqrt(child.entryCount * node.entryCount));
      return (
        ((this.#listedWord.get(child) as number) << 8) | Math.round((natsOf(child) + share) / NATS_PER_COST)
      );
    });
  }

  /** What may follow any of these places in the phrases. */
  #phraseEntries(places: ListNode[]): Int32Array {
    const ending = places.some(({ typed }) => typed !== undefined) ? [SENTENCE_BREAK << 8] : [];
    const words = places.flatMap((place) => this.#entriesAfter(place, () => this.#settings.phraseWordCost));
    return Int32Array.from([...ending, ...words]).sort();
  }

  /** The words that may be said here instead. Before the first word, so may any other sentence. */
  #strays(place: ListNode): Context {
    const key = `stray ${this.#listedWord.get(place)}`;
    const known = this.#cache.get(key);
    if (known) return known;
    const cost = Math.round(this.#settings.strayWordCost / NATS_PER_COST);
    const entries = this.#language.ngrams.unigrams.entries
      .subarray(UNKNOWN_WORD + 1, STRAY_WORDS)
      .map((entry) => entry + cost);
    const otherSpeech = place === this.phrases ? this.#afterWord(SENTENCE_BREAK) : undefined;
    const context = this.#add(key, entries, undefined, otherSpeech);
    this.#strayAt.set(context, place);
    return context;
  }

  /** The stray word was either added to the phrase, or took the place of its next word. */
  #afterStray(place: ListNode): Context {
    const key = `after stray ${this.#listedWord.get(place)}`;
    return this.#cache.get(key) ?? this.#add(key, this.#phraseEntries([place, ...place.children.values()]));
  }

  #add(key: Key, entries: Int32Array, history?: History, fallback?: Context): Context {
    const { branches, size, items } = this.grower.plant(entries);
    const fallbackNats = (history?.backoff ?? 0) * NATS_PER_COST;
    return this.#cache.add(key, {
      branches,
      size,
      items,
      entries,
      history,
      fallback,
      fallbackNats,
      slot: 0,
      lastUsed: 0,
    });
  }
}

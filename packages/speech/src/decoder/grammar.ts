import type { LanguageModel } from '../language/language-model.ts';
import { SENTENCE_BREAK, UNKNOWN_WORD } from '../language/lexicon.ts';
import { findEntry, type History, NATS_PER_COST } from '../language/ngrams.ts';
import type { Codebook } from './codebook.ts';
import { type Context, ContextCache } from './context-cache.ts';
import type { ListNode } from './entry-list.ts';
import type { SearchSettings } from './settings.ts';
import { Vocabulary } from './vocabulary.ts';
import { TreeGrower } from './word-tree.ts';

/**
 * The n-gram model with the user's lists joined on. The user's words hang below the unigrams, so that any
 * context can fall back to them. Phrases stand before the start of a sentence, and must end it.
 */
export class Grammar {
  readonly vocabulary: Vocabulary;
  readonly grower: TreeGrower;
  readonly #language: LanguageModel;
  readonly #settings: SearchSettings;
  readonly words: ListNode;
  readonly phrases: ListNode;
  /** The nodes of both lists but their roots, in the order of their words in the vocabulary. */
  readonly #listed: ListNode[];
  readonly #listedWord: Map<ListNode, number>;
  /** An n-gram context's key is where its block starts. */
  readonly #cache = new ContextCache<number | ListNode>();

  constructor(
    codebook: Codebook,
    language: LanguageModel,
    lists: { words: ListNode; phrases: ListNode },
    settings: SearchSettings,
  ) {
    this.#language = language;
    this.#settings = settings;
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
    const shorter = this.#afterWord(word);
    const previous = context.history?.length === 2 ? context.fallback?.history : context.history;
    if (previous?.length !== 1 || shorter.history?.length !== 1) return shorter;
    return this.#extended(previous, findEntry(previous.entries, word), shorter);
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
    const inPhrase = node.root === this.phrases;
    const entries = Int32Array.from(node.children.values(), (child) => {
      const nats = inPhrase
        ? this.#settings.phraseWordCost
        : node === node.root
          ? this.#settings.userWordCost
          : 0;
      const share = Math.log(node.entryCount / Math.sqrt(child.entryCount * node.entryCount));
      return ((this.#listedWord.get(child) as number) << 8) | Math.round((nats + share) / NATS_PER_COST);
    });
    if (node === this.phrases) return this.#add(node, entries, undefined, this.#afterWord(SENTENCE_BREAK));
    if (node.typed === undefined) return this.#add(node, entries, undefined, undefined);
    if (inPhrase)
      return this.#add(node, Int32Array.of(SENTENCE_BREAK << 8, ...entries), undefined, undefined);
    const after = this.#afterWord(this.#language.lexicon.idOf(node.spelling) ?? UNKNOWN_WORD);
    return entries.length === 0 ? after : this.#add(node, entries, undefined, after);
  }

  #add(key: number | ListNode, entries: Int32Array, history?: History, fallback?: Context): Context {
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

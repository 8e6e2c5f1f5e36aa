import type { History } from '../language/ngrams.ts';
import type { WordTree } from './word-tree.ts';

/** A state of the grammar: the words that it predicts itself, and the state to ask about all others. */
export interface Context extends WordTree {
  entries: Int32Array;
  history: History | undefined;
  fallback: Context | undefined;
  fallbackNats: number;
  /** Where the search last put this context in its list of points. */
  slot: number;
  lastUsed: number;
}

const BUDGET_BYTES = 24 * 2 ** 20;
const KEPT_SHARE = 0.75;
const OBJECT_BYTES = 1000;

const bytesOf = ({ entries, history, items, branches }: Context): number =>
  OBJECT_BYTES +
  entries.byteLength +
  (history?.blocks.byteLength ?? 0) +
  items.byteLength +
  branches.byteLength;

/** The contexts used most recently. Paths keep the ones that they are in, so any may go between frames. */
export class ContextCache<Key> {
  readonly #contexts = new Map<Key, Context>();
  #clock = 0;
  /** The contexts' size, less all that trees have ever grown. */
  #bytes = 0;

  get(key: Key): Context | undefined {
    const context = this.#contexts.get(key);
    if (context) context.lastUsed = this.#clock;
    return context;
  }

  add(key: Key, context: Context): Context {
    context.lastUsed = this.#clock;
    this.#contexts.set(key, context);
    this.#bytes += bytesOf(context);
    return context;
  }

  /** Call once a frame, with how much all trees have grown. */
  tick(grownBytes: number): void {
    this.#clock++;
    if (this.#bytes + grownBytes < BUDGET_BYTES) return;
    // A context's fallback is fetched whenever it is, so a cut by time never drops the fallback alone.
    const byAge = [...this.#contexts.values()].sort((a, b) => b.lastUsed - a.lastUsed);
    let bytes = 0;
    const cut = byAge.find((context) => {
      bytes += bytesOf(context);
      return bytes > KEPT_SHARE * BUDGET_BYTES;
    });
    this.#bytes = -grownBytes;
    for (const [key, context] of this.#contexts) {
      if (cut && context.lastUsed <= cut.lastUsed) this.#contexts.delete(key);
      else this.#bytes += bytesOf(context);
    }
  }
}

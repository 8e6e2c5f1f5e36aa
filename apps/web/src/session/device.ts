import type { SavedKeys } from '@sotto/client';
import { parseWordList } from '@sotto/speech';
import { clear, createStore, del, get, set, keys as storedNames } from 'idb-keyval';
import * as z from 'zod/mini';
import { Store } from '../store.ts';

export const MODEL_CACHE = 'sotto-models';

const STORAGE_TIMEOUT_MS = 3000;
const savedKeys = z.object({ secret: z.instanceof(Uint8Array), evaluation: z.instanceof(Uint8Array) });

interface DeviceState {
  /** As typed. */
  wordList: string;
  words: string[];
  /** Why the list cannot be used, if it cannot. */
  wordListError?: string;
  /** Whether the keys in use are stored. */
  remembered: boolean;
  blocked: boolean;
}

/** All that the page stores. Where storage is blocked, it lasts for the visit. */
export class Device extends Store<DeviceState> {
  readonly #database = createStore('sotto', 'settings');
  readonly loaded: Promise<void>;

  constructor() {
    super({ ...readWordList(''), remembered: false, blocked: false });
    this.loaded = this.#attempt(() => get<unknown>('words', this.#database)).then((stored) => {
      if (typeof stored === 'string' && !this.state.wordList) this.set(readWordList(stored));
    });
  }

  setWordList(wordList: string): void {
    this.set(readWordList(wordList));
    this.#attempt(() => set('words', wordList, this.#database));
  }

  /**
   * Keys are kept by server and model, so that two servers never see the same ones. An owner with none takes over
   * those of a retired one, as after a model's upgrade.
   */
  async loadKeys(owner: string, isRetired: (owner: string) => boolean): Promise<SavedKeys | undefined> {
    const name = `keys ${owner}`;
    const stored = await this.#attempt(async () => {
      const names = await storedNames<string>(this.#database);
      const old = names.find((other) => other.startsWith('keys ') && isRetired(other.slice('keys '.length)));
      if (old && !names.includes(name)) {
        await set(name, await get(old, this.#database), this.#database);
        await del(old, this.#database);
      }
      return get(name, this.#database);
    });
    const keys = savedKeys.safeParse(stored).data;
    this.set({ remembered: keys !== undefined });
    return keys;
  }

  /** Stores the keys, or without any erases them. */
  async saveKeys(owner: string, keys?: SavedKeys): Promise<void> {
    const name = `keys ${owner}`;
    await this.#attempt(async () => {
      await (keys ? set(name, keys, this.#database) : del(name, this.#database));
      this.set({ remembered: keys !== undefined });
    });
  }

  async forget(): Promise<void> {
    await Promise.all([
      this.#attempt(() => clear(this.#database)),
      this.#attempt(() => caches.delete(MODEL_CACHE)),
    ]);
    this.set({ ...readWordList(''), remembered: false });
  }

  /** Blocked storage may throw, reject, or never answer. */
  async #attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
    try {
      const timeout = new Promise<never>((_, reject) => setTimeout(reject, STORAGE_TIMEOUT_MS));
      const result = await Promise.race([timeout, (async () => action())()]);
      this.set({ blocked: false });
      return result;
    } catch {
      this.set({ blocked: true });
      return undefined;
    }
  }
}

function readWordList(wordList: string): Pick<DeviceState, 'wordList' | 'words' | 'wordListError'> {
  try {
    return { wordList, words: parseWordList(wordList), wordListError: undefined };
  } catch (error) {
    return { wordList, words: [], wordListError: (error as Error).message };
  }
}

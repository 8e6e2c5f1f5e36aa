import { MAX_WORDS, SENTENCE_BREAK, UNKNOWN_WORD } from '@sotto/speech/language';
import { type HeldOut, hashWord } from './held-out.ts';
import { pronunciations } from './lexicon.ts';
import { endsSentence, readParagraphs, type Source } from './sources.ts';
import { modelWords } from './spelling.ts';

export interface Corpus {
  /** Most frequent first, after the sentence break and the unknown word. */
  spellings: string[];
  /** Each source as word numbers, with a break before and after every sentence. */
  texts: { words: Uint16Array; weight: number }[];
}

/** Numbers each distinct word, and remembers how each run of characters between spaces is read. */
class Tokenizer {
  readonly spellings = ['', ''];
  readonly #hashes = [0, 0];
  readonly #ids = new Map<string, number>();
  readonly #chunks = new Map<string, number[]>();

  /** A weighted source is small, so a sentence that it repeats counts once. */
  async read({ file, weight }: Source, heldOut: HeldOut): Promise<Uint32Array> {
    let words = new Uint32Array(1024);
    let length = 1;
    let sentence: number[] = [];
    const seen = new Set<string>();
    const endSentence = (): void => {
      const repeated = weight > 1 && seen.size === seen.add(sentence.join()).size;
      if (sentence.length > 0 && !repeated && !heldOut.has(sentence.map((id) => this.#hashes[id]))) {
        const needed = length + sentence.length + 1;
        if (needed > words.length) words = new Uint32Array(words.buffer.transfer(8 * needed));
        words.set(sentence, length);
        length = needed;
      }
      sentence = [];
    };
    for (const paragraph of await readParagraphs(file)) {
      for (const chunk of paragraph.split(/\s+/)) {
        for (const id of this.#chunks.get(chunk) ?? this.#learn(chunk)) {
          if (id === SENTENCE_BREAK) endSentence();
          else sentence.push(id);
        }
      }
      endSentence();
    }
    return words.subarray(0, length);
  }

  idOf(word: string): number {
    if (!this.#ids.has(word)) {
      this.#ids.set(word, this.spellings.push(word) - 1);
      this.#hashes.push(hashWord(word));
    }
    return this.#ids.get(word) as number;
  }

  #learn(chunk: string): number[] {
    // A copy, since a slice would keep its whole book in memory.
    const copy = structuredClone(chunk);
    const ids = modelWords(copy).map((word) => this.idOf(word));
    if (endsSentence(copy)) ids.push(SENTENCE_BREAK);
    this.#chunks.set(copy, ids);
    return ids;
  }
}

/** A word earns its place by how many stretches of this length have it, since one book can be full of a name. */
const STRETCH_WORDS = 100_000;

/** A word whose sound must be guessed has to be this many times as widespread. */
const GUESS_HANDICAP = 4;

/** Reads the sources, and keeps their most widespread words. */
export async function readCorpus(sources: Source[], heldOut: HeldOut): Promise<Corpus> {
  const tokenizer = new Tokenizer();
  const texts: Uint32Array[] = [];
  for (const source of sources) texts.push(await tokenizer.read(source, heldOut));
  const letters = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => tokenizer.idOf(letter));
  const counts = new Float64Array(tokenizer.spellings.length);
  const spread = new Float64Array(counts.length);
  texts.forEach((words, source) => {
    const { weight } = sources[source];
    const lastSeen = new Float64Array(counts.length).fill(-Infinity);
    for (let i = 0; i < words.length; i++) {
      counts[words[i]] += weight;
      if (i - lastSeen[words[i]] < STRETCH_WORDS / weight) continue;
      spread[words[i]] += weight;
      lastSeen[words[i]] = i;
    }
  });
  const merits = spread.map((stretches, id) => {
    const word = tokenizer.spellings[id];
    if (pronunciations(word).length > 0) return stretches;
    return /^(?=.*[aeouy])[a-z']{4,30}$/.test(word) ? stretches / GUESS_HANDICAP : 0;
  });
  // The names of letters spell out a user's abbreviations, so they are always in.
  for (const letter of letters) merits[letter] = Number.MAX_VALUE;
  const kept = [...merits.keys()]
    .filter((id) => merits[id] > 0)
    .sort((a, b) => merits[b] - merits[a])
    .slice(0, MAX_WORDS - 2);
  const order = [SENTENCE_BREAK, UNKNOWN_WORD, ...kept.sort((a, b) => counts[b] - counts[a])];
  const renumbered = new Uint16Array(counts.length).fill(UNKNOWN_WORD);
  order.forEach((id, rank) => {
    renumbered[id] = rank;
  });
  return {
    spellings: order.map((id) => tokenizer.spellings[id]),
    texts: texts.map((words, source) => {
      const short = new Uint16Array(words.length);
      for (let i = 0; i < words.length; i++) short[i] = renumbered[words[i]];
      return { words: short, weight: sources[source].weight };
    }),
  };
}

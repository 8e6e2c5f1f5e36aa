import { spokenWords } from '@sotto/speech';
import { MAX_WORDS, SENTENCE_BREAK, UNKNOWN_WORD } from '@sotto/speech/language';
import { type HeldOut, hashWord } from './held-out.ts';
import { dictionaryWords, pronunciations } from './lexicon.ts';
import { endsSentence, readParagraphs, type Source } from './sources.ts';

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
  read({ file, weight }: Source, heldOut: HeldOut): Uint32Array {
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
    for (const paragraph of readParagraphs(file)) {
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
    const ids = spokenWords(copy).map((word) => this.idOf(word));
    if (endsSentence(copy)) ids.push(SENTENCE_BREAK);
    this.#chunks.set(copy, ids);
    return ids;
  }
}

/** Reads the sources, and keeps the most frequent words that can be pronounced. */
export function readCorpus(sources: Source[], heldOut: HeldOut): Corpus {
  const tokenizer = new Tokenizer();
  const texts = sources.map((source) => tokenizer.read(source, heldOut));
  // The names of letters spell out a user's abbreviations, so they are always in.
  const letters = dictionaryWords()
    .filter((word) => word.length === 1)
    .map((letter) => tokenizer.idOf(letter));
  const counts = new Float64Array(tokenizer.spellings.length);
  for (const letter of letters) counts[letter] = 1000;
  texts.forEach((words, source) => {
    const { weight } = sources[source];
    for (let i = 0; i < words.length; i++) counts[words[i]] += weight;
  });
  const kept = [...counts.keys()]
    .filter((id) => id > UNKNOWN_WORD && counts[id] > 0 && pronunciations(tokenizer.spellings[id]).length > 0)
    .sort((a, b) => counts[b] - counts[a]);
  const order = [SENTENCE_BREAK, UNKNOWN_WORD, ...kept].slice(0, MAX_WORDS);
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

import { secondsOf } from '../features/format.ts';
import type { Word } from './entry-matching.ts';

/** A word network's outputs for each frame are silence, any other speech, and then its vocabulary. */
export const NON_WORDS: readonly string[] = ['silence', 'other'];

/** A pause this long ends a command. */
const PAUSE_FRAMES = 8;
/** An utterance counts as this many frames longer, so that a short noise cannot be certain. */
const DOUBT_FRAMES = 2;

interface Utterance {
  startFrame: number;
  endFrame: number;
  /** Each output's probability, summed over the frames. */
  mass: number[];
}

export function softmax(scores: Float32Array): Float32Array {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/**
 * Picks the highest-scoring word for each stretch of speech between pauses. Its confidence is its share of the
 * stretch, which is low for other speech. The methods are the `Decoder`'s.
 */
export class WordPicker {
  /** For each output, what to return. */
  readonly #spellings: (string | undefined)[];
  #frame = 0;
  #open: Utterance | undefined;

  /** Returns only `phrases`, spelled as given, and throws if one of them is not in the vocabulary. */
  constructor(vocabulary: readonly string[], phrases: readonly string[] = vocabulary) {
    const typed = new Map(phrases.map((phrase) => [phrase.trim().toLowerCase(), phrase.trim()]));
    if (typed.size === 0 || typed.keys().some((word) => !vocabulary.includes(word))) {
      throw new Error(
        `This model knows only ${vocabulary.join(', ')}. List some of those, or choose a model that returns phones.`,
      );
    }
    this.#spellings = [...NON_WORDS.map(() => undefined), ...vocabulary.map((word) => typed.get(word))];
  }

  push(scores: Float32Array): Word[] {
    const outputs = this.#spellings.length;
    const words: Word[] = [];
    for (let at = 0; at < scores.length; at += outputs) {
      const chances = softmax(scores.subarray(at, at + outputs));
      this.#frame++;
      if (chances[0] < 0.5) {
        this.#open ??= { startFrame: this.#frame - 1, endFrame: 0, mass: new Array(outputs).fill(0) };
        this.#open.endFrame = this.#frame;
        for (let output = 1; output < outputs; output++) this.#open.mass[output] += chances[output];
      } else if (this.#open && this.#frame - this.#open.endFrame >= PAUSE_FRAMES) {
        words.push(...this.finish());
      }
    }
    return words;
  }

  tentative(): Word[] {
    if (!this.#open) return [];
    const { startFrame, endFrame, mass } = this.#open;
    const best = Math.max(...mass.slice(NON_WORDS.length));
    const word = this.#spellings[mass.lastIndexOf(best)];
    const confidence =
      Math.round((100 * best) / mass.reduce((sum, value) => sum + value, DOUBT_FRAMES)) / 100;
    if (!word) return [];
    return [{ word, start: secondsOf(startFrame), end: secondsOf(endFrame), confidence }];
  }

  /** Speech that runs into a gap may have gone on, so it is no command. */
  skip(frames: number): Word[] {
    if (this.#open?.endFrame === this.#frame) this.#open = undefined;
    this.#frame += frames;
    return this.finish();
  }

  finish(): Word[] {
    const words = this.tentative();
    this.#open = undefined;
    return words;
  }
}

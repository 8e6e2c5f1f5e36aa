import { NON_WORDS, PHONES } from '@sotto/speech';
import { GUESS, isSpeech, LATER, triphoneOf } from '../../acoustic/align/labels.ts';
import { pronunciations } from '../../language/lexicon.ts';

export const DIGITS: readonly string[] = 'zero one two three four five six seven eight nine'.split(' ');
export const VOCABULARY: readonly string[] = [...DIGITS, ...'yes no up down left right go stop'.split(' ')];

/** As in `learn/command_frames.py`. */
const UNLABELLED = 255;
/** A word of the vocabulary that is shorter than this, such as "to" in passing, is neither it nor another. */
const LEAST_FRAMES = 7;

const WORD_OF_SOUND = new Map(
  VOCABULARY.flatMap((word) => pronunciations(word).map((phones) => [String(phones), word])),
);

/** A word's frames in an alignment. */
export interface Span {
  start: number;
  end: number;
  /** The word of the vocabulary that it sounds like, as "know" does like "no", or '' for any other. */
  word: string;
}

/** Triphones stop at a word's edges, so the one with silence to its right ends a word. */
export function spansOf(labels: Int32Array): Span[] {
  const spans: Span[] = [];
  let [start, phones]: [number, number[]] = [0, []];
  for (const [frame, label] of labels.entries()) {
    if (!isSpeech(label) || label & GUESS) phones = [];
    if (!isSpeech(label)) {
      start = frame + 1;
      continue;
    }
    if (!(label & LATER)) phones.push(Math.floor(triphoneOf(label) / PHONES.length) % PHONES.length);
    if (triphoneOf(label) % PHONES.length !== 0 || labels[frame + 1] === (label | LATER)) continue;
    spans.push({ start, end: frame + 1, word: WORD_OF_SOUND.get(String(phones)) ?? '' });
    [start, phones] = [frame + 1, []];
  }
  return spans;
}

/** The output of a word network that is right for each frame. */
export function wordLabels(labels: Int32Array): Uint8Array {
  const outputs = Uint8Array.from(labels, (label) =>
    NON_WORDS.indexOf(isSpeech(label) ? 'other' : 'silence'),
  );
  for (const { start, end, word } of spansOf(labels)) {
    if (!word) continue;
    const output = NON_WORDS.length + VOCABULARY.indexOf(word);
    outputs.fill(end - start < LEAST_FRAMES ? UNLABELLED : output, start, end);
  }
  return outputs;
}

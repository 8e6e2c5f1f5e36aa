import { secondsOf } from '../features/format.ts';
import { confidenceOf, isCredible } from './confidence.ts';
import type { ListNode } from './entry-list.ts';
import type { HeardWord } from './word-stream.ts';

export interface Word {
  /** A lower-case bare word, or an entry of the user's lists as it was typed. */
  word: string;
  /** In seconds from the first frame. */
  start: number;
  end: number;
  /** The probability that the word is right. Two decimals only: more would carry the decryption's noise. */
  confidence: number;
}

/** The words to give out, and those to look at again when more has been heard. */
export interface Matched {
  words: Word[];
  held: HeardWord[];
}

/** The user's "Will" or "May" leaves the verbs alone: only rarer words take a listed spelling unasked. */
const COMMON_WORDS = 300;

/** A pause this long ends a name or a command. */
const UTTERANCE_GAP_FRAMES = 14;

function join(word: string, parts: HeardWord[]): Word {
  return {
    word,
    start: secondsOf(parts[0].startFrame),
    end: secondsOf(parts[parts.length - 1].endFrame),
    confidence: Math.round(100 * Math.min(...parts.map(({ evidence }) => confidenceOf(evidence)))) / 100,
  };
}

/** Whether a long pause follows `heard[index]`, given that nothing more begins before `quietFrame`. */
function endsUtterance(heard: HeardWord[], index: number, quietFrame: number): boolean {
  return (heard[index + 1]?.startFrame ?? quietFrame) - heard[index].endFrame >= UTTERANCE_GAP_FRAMES;
}

/** Gives every credible word, with the longest entries of `list` spelled as typed. */
export function respell(list: ListNode, heard: HeardWord[], quietFrame: number): Matched {
  const words: Word[] = [];
  for (let first = 0; first < heard.length;) {
    const { spelling, evidence } = heard[first];
    let typed: string | undefined;
    let end = first + 1;
    let node = list.children.get(spelling);
    for (let last = first; node; node = node.children.get(heard[++last]?.spelling)) {
      if (node.typed && (last > first || heard[first].id >= COMMON_WORDS))
        [typed, end] = [node.typed, last + 1];
      if (node.children.size === 0 || endsUtterance(heard, last, quietFrame)) break;
      if (last === heard.length - 1) return { words, held: heard.slice(first) };
    }
    if (typed || isCredible(evidence)) words.push(join(typed ?? spelling, heard.slice(first, end)));
    first = end;
  }
  return { words, held: [] };
}

/** Gives the entries of `list` that were said alone, between pauses, and drops all other speech. */
export function pickPhrases(list: ListNode, heard: HeardWord[], quietFrame: number): Matched {
  const words: Word[] = [];
  let held: HeardWord[] = [];
  heard.forEach((word, index) => {
    held.push(word);
    const node = list.follow(held);
    // Of other speech, only when it ends matters.
    if (!node) held = [{ ...word, spelling: '' }];
    if (!endsUtterance(heard, index, quietFrame)) return;
    if (node?.typed) words.push(join(node.typed, held));
    held = [];
  });
  return { words, held };
}

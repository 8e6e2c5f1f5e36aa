import type { Transcript } from '../speech/types.ts';
import { type Shown, withGaps } from './text.ts';

const LINE_CHARACTERS = 42;
const MAX_MS = 7000;
/** A short caption stays this long, if nothing follows it sooner. */
const READABLE_MS = 1000;
const PAUSE_MS = 600;

export interface Caption {
  startMs: number;
  endMs: number;
  lines: string[];
}

interface Token {
  text: string;
  startMs: number;
  endMs: number;
  isGap?: boolean;
}

const toMs = (seconds: number): number => Math.round(seconds * 1000);
const join = (tokens: Token[]): string => tokens.map(({ text }) => text).join(' ');
const width = (tokens: Token[]): number => [...join(tokens)].length;

/** An edited word may hold many words, line breaks, or more than a line. Its parts share its time. */
function tokensOf({ word, start, end, isGap }: Shown): Token[] {
  if (isGap) return [{ text: word, startMs: toMs(start), endMs: toMs(end), isGap }];
  const parts = word.match(new RegExp(`[^\\s\\p{Cc}]{1,${LINE_CHARACTERS}}`, 'gu')) ?? [];
  const at = (index: number): number => toMs(start + ((end - start) * index) / parts.length);
  return parts.map((text, index) => ({ text, startMs: at(index), endMs: at(index + 1) }));
}

/** One line, or the two most even ones; undefined if two do not hold the tokens. */
function wrap(tokens: Token[]): string[] | undefined {
  if (width(tokens) <= LINE_CHARACTERS) return [join(tokens)];
  let best: { longest: number; lines: string[] } | undefined;
  for (let split = 1; split < tokens.length; split++) {
    const halves = [tokens.slice(0, split), tokens.slice(split)];
    const longest = Math.max(...halves.map(width));
    if (longest <= (best?.longest ?? LINE_CHARACTERS)) best = { longest, lines: halves.map(join) };
  }
  return best?.lines;
}

/** How good a place the space between two tokens is for a break, as the length of an equally good pause. */
function breakQuality(before: Token, after: Token): number {
  if (before.isGap || after.isGap) return Infinity;
  const punctuation = /[.?!]$/.test(before.text)
    ? PAUSE_MS / 2
    : /[,;:]$/.test(before.text)
      ? PAUSE_MS / 4
      : 0;
  return after.startMs - before.endMs + punctuation;
}

/** Where the caption that starts at `first` ends: at the next pause, or else at the best break that fits. */
function captionEnd(tokens: Token[], first: number): number {
  const quality = (end: number): number => breakQuality(tokens[end - 1], tokens[end]);
  for (let end = first + 1; end < tokens.length; end++) {
    if (quality(end) >= PAUSE_MS) return end;
    if (tokens[end].endMs - tokens[first].startMs <= MAX_MS && wrap(tokens.slice(first, end + 1))) continue;
    let best = end;
    for (let earlier = end - 1; earlier - first >= (end - first) / 3; earlier--) {
      if (quality(earlier) > quality(best)) best = earlier;
    }
    return best;
  }
  return tokens.length;
}

/** Captions of at most two lines of 42 characters and 7 seconds, in order and never overlapping. */
export function captions({ words, gaps, seconds }: Transcript): Caption[] {
  const tokens = withGaps(words, gaps).flatMap(tokensOf);
  const result: Caption[] = [];
  for (let first = 0; first < tokens.length;) {
    const end = captionEnd(tokens, first);
    const startMs = Math.max(tokens[first].startMs, result.at(-1)?.endMs ?? 0);
    const wanted = Math.max(tokens[end - 1].endMs, Math.min(startMs + READABLE_MS, toMs(seconds)));
    const endMs = Math.max(Math.min(wanted, startMs + MAX_MS, tokens[end]?.startMs ?? Infinity), startMs + 1);
    result.push({ startMs, endMs, lines: wrap(tokens.slice(first, end)) as string[] });
    first = end;
  }
  return result;
}

import { diffArrays } from 'diff';

/** A word or the mark of a gap, with its place in the audio in seconds. */
export interface Token {
  text: string;
  start: number;
  end: number;
  confidence: number;
}

const TYPED_WORD_SECONDS = 0.3;
/** How many heard words one typed word can stand for, as 2024 does for five. */
const MOST_JOINED = 5;
/** A diff costs the square of its edits, so past this many the text is cut at an anchor first. */
const MOST_EDITS = 300;

interface Run {
  count: number;
  added: boolean;
  removed: boolean;
}

/**
 * Gives each typed word a time. A word that was heard keeps its own, a replacement takes that of what it
 * replaced, and an insertion joins a neighbour. Times never overlap or run backwards.
 */
export function align(heard: Token[], typed: string[]): Token[] {
  const kept: [heard: number, typed: number, count: number][] = [];
  let [h, t] = [0, 0];
  const heardWords = heard.map(({ text }) => fold(text));
  for (const { count, added, removed } of diff(heardWords, typed.map(fold))) {
    if (!added && !removed) kept.push([h, t, count]);
    if (!added) h += count;
    if (!removed) t += count;
  }

  const tokens: Token[] = [];
  let next = 0;
  for (const [keptHeard, keptTyped, count] of [...kept, [heard.length, typed.length, 0]]) {
    const words = typed.slice(tokens.length, keptTyped);
    const following = count > 0 ? retype(heard[keptHeard], typed[keptTyped]) : undefined;
    const previous = tokens.at(-1);
    const room = words.length * TYPED_WORD_SECONDS;
    const opensSentence = !previous || /[.?!]$/.test(previous.text);
    let placed: Token[];

    if (words.length === 0 || next < keptHeard) {
      let replaced = heard.slice(next, keptHeard);
      // Beside a long cut, a new word must not stretch over all that was cut.
      if (replaced.length > MOST_JOINED * words.length) {
        replaced =
          following && opensSentence ? replaced.slice(-words.length) : replaced.slice(0, words.length);
      }
      placed = spread(words, replaced);
    } else if (following && opensSentence) {
      const start = Math.max(previous?.end ?? 0, following.start - room);
      placed = spread([...words, following.text], [{ start, end: following.end }]);
    } else if (previous) {
      tokens.pop();
      const end = Math.min(following?.start ?? Number.POSITIVE_INFINITY, previous.end + room);
      placed = spread([previous.text, ...words], [{ start: previous.start, end }]);
    } else {
      placed = spread(words, [{ start: 0, end: room }]);
    }

    for (const token of placed) tokens.push(token);
    // An insertion may have taken in the run's first word already.
    for (let i = tokens.length - keptTyped; i < count; i++)
      tokens.push(retype(heard[keptHeard + i], typed[keptTyped + i]));
    next = keptHeard + count;
  }
  return tokens;
}

/** Shares the spans evenly among the words, so that none starts or ends in a pause between them. */
export function spread(words: string[], spans: { start: number; end: number }[]): Token[] {
  const timeAt = (boundary: number, isEnd: boolean): number => {
    const position = (boundary * spans.length) / words.length;
    const index = isEnd ? Math.ceil(position) - 1 : Math.floor(position);
    const { start, end } = spans[index];
    return Math.round((start + (position - index) * (end - start)) * 1000) / 1000;
  };
  return words.map((text, i) => ({ text, start: timeAt(i, false), end: timeAt(i + 1, true), confidence: 1 }));
}

/** Case and punctuation do not make a word another word. */
function fold(word: string): string {
  return word.toLowerCase().replace(/\p{P}/gu, '');
}

function retype(token: Token, text: string): Token {
  return token.text === text ? token : { ...token, text };
}

function diff(before: string[], after: string[]): Run[] {
  const runs = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (runs) return runs;
  const anchor = findAnchor(before, after);
  if (!anchor) {
    return [
      { count: before.length, added: false, removed: true },
      { count: after.length, added: true, removed: false },
    ];
  }
  const [b, a] = anchor;
  return [
    ...diff(before.slice(0, b), after.slice(0, a)),
    { count: 1, added: false, removed: false },
    ...diff(before.slice(b + 1), after.slice(a + 1)),
  ];
}

/** The middle one of the places where three words in a row of `after` occur just once in `before`. */
function findAnchor(before: string[], after: string[]): [number, number] | undefined {
  const phraseAt = (words: string[], i: number): string => words.slice(i, i + 3).join(' ');
  const places = new Map<string, number>();
  for (let b = 0; b < before.length; b++) {
    const phrase = phraseAt(before, b);
    places.set(phrase, places.has(phrase) ? -1 : b);
  }
  const anchors = after.map((_, a): [number, number] => [places.get(phraseAt(after, a)) ?? -1, a]);
  const found = anchors.filter(([b]) => b >= 0);
  return found.at(found.length >> 1);
}

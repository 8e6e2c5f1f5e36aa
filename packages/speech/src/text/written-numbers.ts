import { cardinalWords, ordinalName, SCALES, SMALL_NUMBERS, TENS } from './number-names.ts';

/** A value, and the index just after the words that gave it. */
interface Read<T> {
  value: T;
  end: number;
}

const VALUES = new Map([
  ...SMALL_NUMBERS.map((name, value) => [name, value] as const),
  ...TENS.map((name, i) => [name, 20 + 10 * i] as const),
]);
const CARDINAL_OF = new Map([...VALUES.keys()].map((name) => [ordinalName(name), name]));
const TIME_CUES = new Set("at by until till to for from around about before after between it's".split(' '));
const MONTHS = new Set(
  'January February March April May June July August September October November December'.split(' '),
);

/** No number is read from more words than this. */
export const MAX_NUMBER_WORDS = 24;

function belowHundred(words: readonly string[], at: number): Read<number> | undefined {
  const value = VALUES.get(words[at]);
  if (value === undefined) return undefined;
  const units = value >= 20 ? (VALUES.get(words[at + 1]) ?? 0) : 0;
  return units > 0 && units < 10 ? { value: value + units, end: at + 2 } : { value, end: at + 1 };
}

/** The longest whole number at `at` that uses only the scales from `SCALES[scale]` down. */
function cardinal(words: readonly string[], at: number, scale = 0): Read<number> | undefined {
  if (scale === SCALES.length) return belowHundred(words, at);
  const [name, size] = SCALES[scale];
  const head =
    at === 0 && words[0] === 'a' && words[1] === name ? { value: 1, end: 1 } : cardinal(words, at, scale + 1);
  if (!head?.value || words[head.end] !== name) return head;
  const rest = cardinal(words, head.end + (words[head.end + 1] === 'and' ? 2 : 1), scale + 1);
  // In "two hundred and three hundred" the second number is one of its own.
  const joins = rest && rest.value > 0 && rest.value < size && words[rest.end] !== name;
  return { value: head.value * size + (joins ? rest.value : 0), end: joins ? rest.end : head.end + 1 };
}

function digitRun(words: readonly string[], at: number): Read<string> {
  const digitAt = (i: number): number => (words[i] === 'oh' && i > 0 ? 0 : (VALUES.get(words[i]) ?? 10));
  let value = '';
  while (digitAt(at + value.length) < 10) value += digitAt(at + value.length);
  return { value, end: at + value.length };
}

/** The two digits that end a year or a time. */
function pair(words: readonly string[], at: number): Read<string> | undefined {
  const padded = words[at] === 'oh';
  const read = belowHundred(words, padded ? at + 1 : at);
  return read && read.value < 10 === padded
    ? { value: String(read.value).padStart(2, '0'), end: read.end }
    : undefined;
}

function halfOfDay(words: readonly string[], at: number): Read<string> | undefined {
  if (words[at] === 'pm') return { value: ' p.m.', end: at + 1 };
  return /^[ap]$/.test(words[at]) && words[at + 1] === 'm'
    ? { value: ` ${words[at]}.m.`, end: at + 2 }
    : undefined;
}

function yearOrTime(words: readonly string[], previous: string): Read<string> | undefined {
  const first = VALUES.get(words[0]) ?? 0;
  const second = pair(words, 1);
  if (first >= 13 && first <= 20) {
    const decade = VALUES.get(words[1]?.replace(/ties$/, 'ty'));
    if (second) return { value: first + second.value, end: second.end };
    return words[1]?.endsWith('ties') && decade ? { value: `${first}${decade}s`, end: 2 } : undefined;
  }
  if (first < 1 || first > 12 || Number(second?.value) >= 60) return undefined;
  const half = halfOfDay(words, second?.end ?? 1);
  const clock = second ? `${first}:${second.value}` : String(first);
  if (half) return { value: clock + half.value, end: half.end };
  const counts =
    second &&
    (/^(dollar|percent)/.test(words[second.end]) || SCALES.some(([name]) => name === words[second.end]));
  return second && !counts && TIME_CUES.has(previous.toLowerCase())
    ? { value: clock, end: second.end }
    : undefined;
}

function ordinal(words: readonly string[], previous: string): Read<string> | undefined {
  const last = words.findIndex((word) => CARDINAL_OF.has(word));
  const read =
    last < 0 ? undefined : cardinal([...words.slice(0, last), CARDINAL_OF.get(words[last]) as string], 0);
  if (read?.end !== last + 1 || (read.value < 10 && !MONTHS.has(previous))) return undefined;
  // "A thirty second clip" counts seconds.
  if (words[last] === 'second' && last > 0 && /^an?$/i.test(previous)) return undefined;
  return { value: read.value + words[last].slice(-2), end: read.end };
}

function amount(words: readonly string[]): Read<string> | undefined {
  const whole = cardinal(words, 0);
  if (!whole || (words[0] === 'a' && whole.end === 2)) return undefined;
  let { end } = whole;
  const fraction = words[end] === 'point' ? digitRun(words, end + 1).value : '';
  const spoken = cardinalWords(whole.value);
  // Four digits may be a year, which takes no comma.
  const mayBeYear = whole.value > 1000 && whole.value < 2100 && words[end] !== 'dollars';
  let text = whole.value.toLocaleString('en-US', { useGrouping: !mayBeYear });
  if (fraction) {
    end += 1 + fraction.length;
    text += `.${fraction}${/^[mb]illion$/.test(words[end]) ? ` ${words[end++]}` : ''}`;
  } else if (
    spoken.filter((word) => /illion|thousand/.test(word)).length === 1 &&
    /illion/.test(words[end - 1])
  ) {
    text = `${whole.value / (words[end - 1] === 'million' ? 1e6 : 1e9)} ${words[end - 1]}`;
  }
  if (words[end] === 'percent') return { value: `${text}%`, end: end + 1 };
  if (words[end] === 'dollars') return { value: `$${text}`, end: end + 1 };
  return whole.value >= 10 || fraction ? { value: text, end } : undefined;
}

/**
 * The number that begins `words`, in digits, and how many words it takes. `previous` is the word before,
 * as written. A lone number below ten stays a word, as in "one of them".
 */
export function writtenNumber(words: readonly string[], previous: string): Read<string> | undefined {
  const digits = digitRun(words, 0);
  return digits.end >= 4
    ? digits
    : (yearOrTime(words, previous) ?? ordinal(words, previous) ?? amount(words));
}

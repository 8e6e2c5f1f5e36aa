/** The names of 0 to 19. */
export const SMALL_NUMBERS = (
  'zero one two three four five six seven eight nine ten ' +
  'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
).split(' ');

/** The names of 20, 30, ... 90. */
export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

export const SCALES: [name: string, value: number][] = [
  ['billion', 1e9],
  ['million', 1e6],
  ['thousand', 1e3],
  ['hundred', 100],
];

const IRREGULAR_ORDINALS = new Map(
  Object.entries({
    one: 'first',
    two: 'second',
    three: 'third',
    five: 'fifth',
    eight: 'eighth',
    nine: 'ninth',
    twelve: 'twelfth',
  }),
);

export function ordinalName(cardinal: string): string {
  return IRREGULAR_ORDINALS.get(cardinal) ?? `${cardinal.replace(/y$/, 'ie')}th`;
}

export function cardinalWords(value: number): string[] {
  const andThen = (rest: number): string[] => (rest === 0 ? [] : cardinalWords(rest));
  const scale = SCALES.find(([, size]) => value >= size);
  if (scale) return [...cardinalWords(Math.floor(value / scale[1])), scale[0], ...andThen(value % scale[1])];
  return value < 20 ? [SMALL_NUMBERS[value]] : [TENS[Math.floor(value / 10) - 2], ...andThen(value % 10)];
}

export const digitWords = (digits: string): string[] =>
  [...digits].map((digit) => SMALL_NUMBERS[Number(digit)]);

/** The second half of a year or a time: "oh five", "forty two". */
export function pairWords(value: number): string[] {
  return value < 10 ? ['oh', SMALL_NUMBERS[value]] : cardinalWords(value);
}

/** How digits, with or without thousands commas, are most often read aloud. */
export function numberWords(written: string): string[] {
  const digits = written.replaceAll(',', '');
  if (/^0\d/.test(digits) || digits.length > (digits === written ? 6 : 12)) return digitWords(digits);
  const value = Number(digits);
  if (!/^(1[1-9]\d|20[1-9])\d$/.test(written)) return cardinalWords(value);
  return [...cardinalWords(Math.floor(value / 100)), ...(value % 100 ? pairWords(value % 100) : ['hundred'])];
}

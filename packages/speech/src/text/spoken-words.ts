import { digitWords, numberWords, ordinalName, pairWords } from './number-names.ts';

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'th',
  þ: 'th',
  ı: 'i',
};

const ABBREVIATIONS = new Map(Object.entries({ mr: 'mister', mrs: 'missus', dr: 'doctor', ok: 'okay' }));
const SYMBOL_WORDS: Record<string, string> = { '&': 'and', '%': 'percent' };

const TOKEN = new RegExp(
  [
    String.raw`(?<hour>\d\d?):(?<minute>[0-5]\d)(?!\d)`,
    String.raw`(?<dollar>\$)?(?<whole>\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.(?<fraction>\d+)|(?<ending>st|nd|rd|th|'?s)\b)?`,
    String.raw`\p{L}+(?:'\p{L}+)*|[&%]`,
  ].join('|'),
  'gu',
);

function readNumber({ dollar, whole, fraction, ending }: Record<string, string>): string[] {
  const words = numberWords(whole);
  if (ending) {
    const last = words.pop() as string;
    words.push(ending.endsWith('s') ? `${last.replace(/y$/, 'ie')}s` : ordinalName(last));
  }
  const unit = dollar ? [whole === '1' && !fraction ? 'dollar' : 'dollars'] : [];
  return [...words, ...(fraction ? ['point', ...digitWords(fraction)] : []), ...unit];
}

/**
 * Written text as the bare words that one would say: lower case, without accents, punctuation or hyphens,
 * and with numbers and a few abbreviations read out. Apostrophes inside words stay.
 */
export function spokenWords(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[‘’ʼʻ]/g, "'")
    .replace(/[ßæœøłđðþı]/g, (letter) => PLAIN_LETTERS[letter]);
  return [...plain.matchAll(TOKEN)].flatMap(({ 0: token, groups = {} }) => {
    if (groups.whole) return readNumber(groups);
    if (!groups.hour)
      return ABBREVIATIONS.get(token) ?? token.replace(/^[&%]$/, (sign) => SYMBOL_WORDS[sign]);
    const minute = Number(groups.minute);
    return [...numberWords(String(Number(groups.hour))), ...(minute ? pairWords(minute) : ["o'clock"])];
  });
}

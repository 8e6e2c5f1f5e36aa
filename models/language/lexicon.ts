import { PHONES } from '@sotto/speech';
import { dictionary } from 'cmu-pronouncing-dictionary';

/** cmudict by lower-case word, without stress: each pronunciation is a string of phone names. */
const listed = new Map<string, string[]>();
for (const [key, entry] of Object.entries(dictionary)) {
  const word = key.replace(/\(\d+\)$/, '');
  const phones = entry.replace(/#.*|\d/g, '').trim();
  listed.set(word, [...new Set([...(listed.get(word) ?? []), phones])]);
}

const sibilantEnding = (stem: string): string =>
  /\b(S|Z|SH|ZH|CH|JH)$/.test(stem) ? 'IH Z' : /\b(P|T|K|F|TH)$/.test(stem) ? 'S' : 'Z';
const pastEnding = (stem: string): string =>
  /\b(T|D)$/.test(stem) ? 'IH D' : /\b(P|K|F|TH|S|SH|CH)$/.test(stem) ? 'T' : 'D';

const SUFFIXES: [string, string | ((stem: string) => string)][] = [
  ["'s", sibilantEnding],
  ['s', sibilantEnding],
  ['es', sibilantEnding],
  ["'d", pastEnding],
  ['ed', pastEnding],
  ["'ll", 'AH L'],
  ['ing', 'IH NG'],
  ['ly', (stem) => (stem.endsWith('L') ? 'IY' : 'L IY')],
  ['ness', 'N AH S'],
  ['less', 'L AH S'],
  ['ment', 'M AH N T'],
  ['ful', 'F AH L'],
  ['able', 'AH B AH L'],
  ['ably', 'AH B L IY'],
  ['est', 'AH S T'],
  ['eth', 'AH TH'],
  ['er', 'ER'],
  ['ish', 'IH SH'],
];

const PREFIXES = Object.entries({ un: 'AH N', re: 'R IY', dis: 'D IH S', mis: 'M IH S', non: 'N AA N' });

/** British spellings, as the American ones that cmudict has. */
const RESPELLINGS: [RegExp, string][] = [
  [/(?<=..)our/, 'or'],
  [/(?<=...)is(?=e|ing|ation)/, 'iz'],
  [/(?<=[bt])re$/, 'er'],
  [/ence$/, 'ense'],
];

/** The spellings that a stem may have had before `suffix` was added: hop(e), hop(p), happ(y). */
function stemSpellings(stem: string, suffix: string): string[] {
  const spellings = [stem, stem.replace(/i$/, 'y')];
  if (!/^[aei]/.test(suffix)) return spellings;
  return [`${stem}e`, ...spellings, stem.replace(/(.)\1$/, '$1')];
}

function derive(word: string, affixesLeft: number): string[] {
  const found = listed.get(word);
  if (found || affixesLeft === 0 || word.length < 5) return found ?? [];
  for (const [british, american] of RESPELLINGS) {
    const respelled = listed.get(word.replace(british, american));
    if (respelled) return respelled;
  }
  for (const [suffix, ending] of SUFFIXES) {
    if (!word.endsWith(suffix) || word.length - suffix.length < 3) continue;
    for (const spelling of stemSpellings(word.slice(0, -suffix.length), suffix)) {
      const stems = derive(spelling, affixesLeft - 1);
      if (stems.length > 0) {
        return stems.map((stem) => `${stem} ${typeof ending === 'string' ? ending : ending(stem)}`);
      }
    }
  }
  for (const [prefix, start] of PREFIXES) {
    if (!word.startsWith(prefix) || word.length - prefix.length < 4) continue;
    const stems = derive(word.slice(prefix.length), affixesLeft - 1);
    if (stems.length > 0) return stems.map((stem) => `${start} ${stem}`);
  }
  return [];
}

/**
 * The ways to say a word (of any case), as indices into `PHONES`: cmudict's, or else those of a stem in
 * cmudict with up to two affixes. Empty when there is neither.
 */
export function pronunciations(word: string): number[][] {
  return derive(word.toLowerCase(), 2).map((phones) => phones.split(' ').map((name) => PHONES.indexOf(name)));
}

/** The words of cmudict that are made of letters and inner apostrophes. */
export function dictionaryWords(): string[] {
  return [...listed.keys()].filter((word) => /^[a-z]+('[a-z]+)*$/.test(word));
}

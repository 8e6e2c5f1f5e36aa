// One spelling for each word, so that a transcript does not mix "colour" with "honor".
import { spokenWords } from '@sotto/speech';
import { pronunciations } from './lexicon.ts';

const BRITISH_ENDINGS: [RegExp, string][] = [
  [/(?<=^\w{3,}|^od)our(?![ndt]|s[ei]|ce|ag|ish|ine)(?<!(?:glam|dev|seym|barb)our)/, 'or'],
  [
    /(?<=\w{3}[iy])(?<!(?:pr|vert|chand|[^i]c|ch|prom|mort|dem|[auvw])i)s(?=e[drs]?$|ing$|ations?$)(?<!analys(?=es))/,
    'z',
  ],
  [/(?<=cent|theat|somb|lust|fib|spect|scept|sab|met|calib|^lit)re(?=s?$)/, 'er'],
  [/(?<=def|off|lic|pret)ence(?=s?$|less)/, 'ense'],
  [
    /(?<=[aeiou]\w*[^aeioupbcs]e|(?:lab|canc|couns|chis|fu)e)ll(?=ed$|ing$|ers?$|ous)(?<!(?:sm|sp|dw|sw|sh|t)ell)/,
    'l',
  ],
];

/** The American spelling, if the dictionary has one. */
function american(word: string): string {
  const respelled = BRITISH_ENDINGS.reduce((so, [british, ending]) => so.replace(british, ending), word);
  return pronunciations(respelled).length > 0 ? respelled : word;
}

/** The words of a text as the language model spells them. */
export function modelWords(text: string): string[] {
  const modern = text.replace(/\bto-(?=day|night|morrow)/gi, 'to').replace(/\bSt\.$/, 'saint');
  return spokenWords(modern).map(american);
}

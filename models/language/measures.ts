import {
  alignWords,
  type Codebook,
  Decoder,
  type DecoderOptions,
  FRAME_SECONDS,
  type LanguageModel,
  SCORES_PER_FRAME,
  type SearchSettings,
  spokenWords,
} from '@sotto/speech';
import {
  Grammar,
  type HeardWord,
  isCredible,
  ListNode,
  UNKNOWN_WORD,
  WordStream,
} from '@sotto/speech/language';
import type { Judged } from './calibration.ts';
import { dictionaryWords } from './lexicon.ts';
import type { ScoredSpeech } from './scored-speech.ts';

export interface Trial {
  codebook: Codebook;
  language: LanguageModel;
  search: SearchSettings;
  speech: ScoredSpeech[];
}

/** A word is rare if this many are more frequent. */
const RARE_RANK = 10_000;
const COMMON_RANK = 5000;

const percent = (flags: boolean[], total = flags.length): number =>
  (100 * flags.filter(Boolean).length) / total;

function transcribe({ codebook, language, search, speech }: Trial, options: DecoderOptions): string[][] {
  const decoder = new Decoder(codebook, language, { ...options, search });
  return speech.map(({ scores }) =>
    [...decoder.push(scores), ...decoder.finish()].flatMap(({ word }) => spokenWords(word)),
  );
}

/** The word error rate, and for each word of the references whether it was heard. */
function compare({ speech }: Trial, heard: string[][]): { wordErrors: number; found: boolean[] } {
  const edits = speech.flatMap(({ reference }, i) => alignWords(reference, heard[i]));
  const found = edits.filter((edit) => edit !== 'insertion').map((edit) => edit === 'match');
  return {
    wordErrors: percent(
      edits.map((edit) => edit !== 'match'),
      found.length,
    ),
    found,
  };
}

export function measureDictation(trial: Trial): {
  wordErrors: number;
  msPerSecond: number;
  /** The words that a user would get, and all that the search heard. */
  written: Judged[];
  judged: Judged[];
} {
  const { codebook, language, search, speech } = trial;
  const lists = { words: new ListNode(), phrases: new ListNode() };
  const stream = new WordStream(codebook, new Grammar(codebook, language, lists, search), search);
  const started = process.cpuUsage();
  const heard = speech.map(({ scores }) => {
    const words: HeardWord[] = [];
    stream.push(scores, (settled) => words.push(...settled));
    return [...words, ...stream.finish()];
  });
  const { user, system } = process.cpuUsage(started);
  const seconds = speech.reduce(
    (sum, { scores }) => sum + (scores.length / SCORES_PER_FRAME) * FRAME_SECONDS,
    0,
  );
  const credible = heard.map((words) => words.filter(({ evidence }) => isCredible(evidence)));
  const spelled = (words: HeardWord[]): string[] => words.map(({ spelling }) => spelling);
  const judge = (words: HeardWord[], i: number): Judged[] =>
    alignWords(speech[i].reference, spelled(words))
      .filter((edit) => edit !== 'deletion')
      .map((edit, k) => ({ evidence: words[k].evidence, right: edit === 'match' }));
  return {
    wordErrors: compare(trial, credible.map(spelled)).wordErrors,
    msPerSecond: (user + system) / 1000 / seconds,
    written: credible.flatMap(judge),
    judged: heard.flatMap(judge),
  };
}

/** Decodes with no list, with a list of all the set's rare words, and with 500 words that it lacks. */
export function measureWordLists(trial: Trial): Record<string, number> {
  const said = trial.speech.flatMap(({ reference }) => reference);
  const isRare = (word: string): boolean => (trial.language.lexicon.idOf(word) ?? Infinity) >= RARE_RANK;
  const rare = new Set(said.filter(isRare));
  const others = dictionaryWords().filter((word) => isRare(word) && !rare.has(word));
  const unrelated = Array.from({ length: 500 }, (_, i) => others[Math.floor((i * others.length) / 500)]);
  const [plain, listed, misled] = [[], [...rare], unrelated].map((words) =>
    compare(trial, transcribe(trial, { words })),
  );
  const missed = (found: boolean[]): number =>
    percent(found.filter((_, i) => rare.has(said[i])).map((hit) => !hit));
  return {
    rareWords: rare.size,
    rareMissed: missed(plain.found),
    rareMissedWithList: missed(listed.found),
    wordErrors: plain.wordErrors,
    wordErrorsWithList: listed.wordErrors,
    wordErrorsWithUnrelated: misled.wordErrors,
  };
}

/** The commonest word that is one phone from `word`. */
function soundAlike({ lexicon }: LanguageModel, word: string): string | undefined {
  const ways = lexicon.pronunciations(lexicon.idOf(word) ?? UNKNOWN_WORD);
  const distance = (a: number[], b: number[]): number =>
    alignWords(a.map(String), b.map(String)).filter((edit) => edit !== 'match').length;
  return lexicon.spellings.slice(0, COMMON_RANK).find((_, id) => {
    const distances = lexicon.pronunciations(id).flatMap((other) => ways.map((way) => distance(way, other)));
    return Math.min(...distances) === 1;
  });
}

/** How many utterances of up to ten words pass for a phrase: their own, a near miss, or another's. */
export function measurePhrases(trial: Trial): Record<string, string> {
  const short = trial.speech.filter(({ reference }) => reference.length <= 10);
  const passing = (speech: ScoredSpeech[], phrases: string[][], mustMatch = false): string => {
    const heard = transcribe({ ...trial, speech }, { phrases: phrases.map((words) => words.join(' ')) });
    const passed = heard.filter((words, i) =>
      mustMatch ? words.join() === speech[i].reference.join() : words.length > 0,
    );
    return `${passed.length} of ${speech.length}`;
  };
  const nearMisses = (replace: (word: string, i: number) => string | undefined): string => {
    const misses = short.flatMap((speech, i) => {
      const middle = speech.reference.length >> 1;
      const word = replace(speech.reference[middle], i);
      return word ? [{ speech, phrase: speech.reference.with(middle, word) }] : [];
    });
    return passing(
      misses.map(({ speech }) => speech),
      misses.map(({ phrase }) => phrase),
    );
  };
  const said = short.map(({ reference }) => reference);
  const half = short.length >> 1;
  return {
    listed: passing(short, said, true),
    oneWordOff: nearMisses((_, i) => trial.language.lexicon.spellings[100 + i]),
    oneSoundOff: nearMisses((word) => soundAlike(trial.language, word)),
    unrelated: passing(short.slice(half), said.slice(0, half)),
  };
}

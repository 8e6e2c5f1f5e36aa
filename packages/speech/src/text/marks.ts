import type { Word } from '../decoder/entry-matching.ts';
import type { TextModel } from './text-model.ts';
import type { MARKS } from './word-table.ts';

export interface Marked {
  mark: (typeof MARKS)[number];
  hasCapital: boolean;
}

/** The probabilities at which a sentence ends, or else a comma is set. */
const STOP_THRESHOLD = 0.36;
const COMMA_THRESHOLD = 0.6;

/** No text comes with its pauses, so their evidence, in nats, is added by rule. */
const NATS_PER_PAUSE_SECOND = { comma: 3, stop: 5 };
const LONGEST_PAUSE_SECONDS = 1;
const UNBROKEN_NATS = { comma: 0.5, stop: 2.3 };

/** Speech with no pause this long has no use for pauses, so that their absence tells nothing. */
const CLEAR_PAUSE_SECONDS = 0.25;

/** The pause after each word, beyond the usual one. */
function pauses(words: readonly Word[]): number[] {
  const gaps = words.slice(1).map((next, i) => Math.max(next.start - words[i].end, 0) || 0);
  const usual = Math.min(gaps.toSorted((a, b) => a - b)[gaps.length >> 2] ?? 0, LONGEST_PAUSE_SECONDS);
  return [...gaps.map((gap) => Math.min(Math.max(gap - usual, 0), LONGEST_PAUSE_SECONDS)), 0];
}

/** The mark after each of some words, from one run of the model. The last is taken to end its sentence. */
export async function chooseMarks(model: TextModel, words: readonly Word[]): Promise<Marked[]> {
  const opinions = await model.read(words.map(({ word }) => word));
  const seconds = pauses(words);
  const unbroken = seconds.some((pause) => pause >= CLEAR_PAUSE_SECONDS) ? 1 : 0;
  return opinions.map(({ marks: [none, comma, period, question], hasCapital }, i) => {
    const odds = (logit: number, kind: 'comma' | 'stop'): number =>
      Math.exp(logit - none + seconds[i] * NATS_PER_PAUSE_SECOND[kind] - unbroken * UNBROKEN_NATS[kind]);
    const stop = odds(period, 'stop') + odds(question, 'stop');
    const total = 1 + odds(comma, 'comma') + stop;
    if (i === words.length - 1 || stop > STOP_THRESHOLD * total)
      return { mark: question > period ? '?' : '.', hasCapital };
    return { mark: odds(comma, 'comma') + stop > COMMA_THRESHOLD * total ? ',' : '', hasCapital };
  });
}

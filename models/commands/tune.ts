// Chooses how readily a model accepts a command, on the validation speakers and in the clear.
import { wordErrors } from '@sotto/speech';
import { openReadOut } from '../../packages/client/src/speech/read-out.ts';
import type { CommandTask } from '../../packages/client/src/speech/task.ts';
import { printFigures } from '../figures.ts';
import type { Scored } from './scores.ts';
import { tally } from './tally.ts';

/** In per cent, of the other words and of the noise. Among 600 words, that is four standard errors under 10. */
const MOST_ACCEPTED = 6;
const THRESHOLDS = Array.from({ length: 75 }, (_, step) => (25 + step) / 100);

/** The task with the lowest threshold that accepts few enough other sounds. */
export function tune(
  task: Omit<CommandTask, 'threshold'>,
  files: Uint8Array[],
  scored: Scored[],
): CommandTask {
  const readOut = openReadOut({ ...task, threshold: 0 }, files);
  const heard = scored.map(({ recording, scores }) => {
    const source = readOut.start({});
    return { recording, words: [...source.push(scores), ...source.finish()] };
  });
  const ratesAt = (threshold: number): Record<string, number> =>
    tally(
      heard.map(({ recording, words }) => {
        const sure = words.filter(({ confidence }) => confidence >= threshold).map(({ word }) => word);
        return { id: recording.id, ...wordErrors(recording.transcript, sure.join(' ')) };
      }),
    );
  const threshold =
    THRESHOLDS.find((candidate) => {
      const { other = 0, noise = 0 } = ratesAt(candidate);
      return Math.max(other, noise) <= MOST_ACCEPTED;
    }) ?? 1;
  printFigures({ threshold, validation: ratesAt(threshold) });
  return { ...task, threshold };
}

// Chooses how readily a model accepts a command, on the validation speakers and in the clear.
import { FRAME_SAMPLES, FRONT_ENDS, type FrontEnd, wordErrors } from '@sotto/speech';
import { type Recording, readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { openReadOut } from '../../packages/client/src/speech/read-out.ts';
import type { CommandTask } from '../../packages/client/src/speech/task.ts';
import type { AudioCache } from '../acoustic/data/audio.ts';
import { printFigures } from '../figures.ts';
import { openStream } from '../stream-network.ts';
import { tally } from './tally.ts';

const THRESHOLDS = Array.from({ length: 75 }, (_, step) => (25 + step) / 100);

export interface Scored {
  recording: Recording;
  scores: Float32Array;
}

export async function scoreAll(
  manifest: string,
  network: string,
  frontEnd: FrontEnd,
  audio: AudioCache,
): Promise<Scored[]> {
  const recordings = await readManifest(manifest);
  audio.decode(recordings.map(({ path }) => path));
  const { score } = await openStream(network);
  const { channels, start } = FRONT_ENDS[frontEnd];
  const scored: Scored[] = [];
  for (const recording of recordings) {
    const samples = audio.read(recording.path);
    const whole = samples.subarray(0, samples.length - (samples.length % FRAME_SAMPLES));
    scored.push({ recording, scores: await score((await start()).encode(whole), channels) });
  }
  return scored;
}

/** The task with the lowest threshold that accepts few enough other sounds. */
export function tune(
  task: Omit<CommandTask, 'threshold'>,
  files: Uint8Array[],
  scored: Scored[],
  mostAccepted: number,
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
      return Math.max(other, noise) <= mostAccepted;
    }) ?? 1;
  printFigures({ threshold, validation: ratesAt(threshold) });
  return { ...task, threshold };
}

import { FEATURE_COUNT, FRONT_ENDS, type FrontEnd, WAVEFORM_KIND } from '@sotto/speech';
import { sampleFrames } from '../acoustic/data/frames.ts';
import { openStream } from '../stream-network.ts';
import { BOTH_CHANNELS } from './data/front-ends.ts';

const RUNS = 40;
/** As `sampleFrames` takes them. */
const RUN_FRAMES = 50;
const SOUND_SCORE = 40;

/** Typical input for the planner. One run on which the network explodes would ruin every scale, so those go. */
export async function calibration(
  frames: string,
  frontEnd: FrontEnd,
  network: string,
): Promise<Float32Array> {
  const first = frontEnd === WAVEFORM_KIND ? FEATURE_COUNT : 0;
  const { channels } = FRONT_ENDS[frontEnd];
  const input = sampleFrames(frames, RUNS * RUN_FRAMES, BOTH_CHANNELS).filter(
    (_, i) => i % BOTH_CHANNELS >= first && i % BOTH_CHANNELS < first + channels,
  );
  const { score } = await openStream(network);
  const size = RUN_FRAMES * channels;
  const isSound: boolean[] = [];
  for (let at = 0; at < input.length; at += size) {
    const scores = await score(input.subarray(at, at + size), channels);
    isSound.push(scores.every((value) => Math.abs(value) <= SOUND_SCORE));
  }
  if (isSound.filter(Boolean).length < RUNS / 2)
    throw new Error('The network overflows on most of its training data. Give it more --effort.');
  return input.filter((_, i) => isSound[Math.floor(i / size)]);
}

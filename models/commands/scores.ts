// A network's outputs for each recording of a manifest, in the clear.
import { FRAME_SAMPLES, FRONT_ENDS, type FrontEnd } from '@sotto/speech';
import { type Recording, readManifest } from '../../apps/cli/src/eval/manifest.ts';
import type { AudioCache } from '../acoustic/data/audio.ts';
import { openStream } from '../stream-network.ts';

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

import {
  Analyser,
  FEATURE_COUNT,
  FeatureEncoder,
  type FeatureSet,
  FRAME_SECONDS,
  type FrameEncoder,
} from '@sotto/speech';
import { silence } from '../align/labels.ts';
import { Random } from './random.ts';
import { interlude, perturb, type Scene } from './scenes.ts';

export interface Source {
  /** How many times it is heard, on average. */
  hearings: number;
  load(): Scene;
}

export interface Listener {
  channels: number;
  /** Begins a recording, with the vocal tract warped by this factor. */
  start(warp: number): FrameEncoder;
}

export async function featureListener(set: FeatureSet): Promise<Listener> {
  const analyser = await Analyser.create();
  const start = (warp: number): FrameEncoder => {
    analyser.restart(warp);
    return new FeatureEncoder(analyser, set);
  };
  return { channels: FEATURE_COUNT, start };
}

/**
 * The sources in random order, each time perturbed anew, as features. Some follow one another within a
 * recording, with or without noise between; others start a new one, after a client's padding of zero frames.
 */
export function* augmentedStream(
  sources: readonly Source[],
  noises: readonly Float32Array[],
  { channels, start }: Listener,
): Generator<{ features: Float32Array; labels: Int32Array }> {
  const random = new Random(1);
  const order = sources
    .flatMap((source) =>
      Array.from({ length: Math.floor(source.hearings + random.between(0, 1)) }, () => source),
    )
    .map((source) => ({ source, place: random.signed() }))
    .sort((a, b) => a.place - b.place);
  let encoder: FrameEncoder | undefined;
  let frames = 0;
  for (const [index, { source }] of order.entries()) {
    const scenes = [perturb(source.load(), noises, random)];
    if (random.chance(0.08)) scenes.unshift(interlude(noises, random));
    for (const { samples, labels } of scenes) {
      if (!encoder || random.chance(0.65)) {
        const padding = random.integer(0, random.chance(0.05) ? 40 : 10);
        yield { features: new Float32Array(padding * channels), labels: silence(padding) };
        encoder = start(random.between(0.9, 1.1));
      }
      yield { features: encoder.encode(samples), labels };
      frames += labels.length;
    }
    if ((index + 1) % 10_000 === 0 || index + 1 === order.length) {
      console.log(
        `  ${index + 1} of ${order.length} recordings, ${((frames * FRAME_SECONDS) / 3600).toFixed(1)} h`,
      );
    }
  }
}

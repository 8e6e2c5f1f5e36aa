import { FRAME_SAMPLES } from '@sotto/speech';
import type { Recording } from '../../../apps/cli/src/eval/manifest.ts';
import { isSpeech, silence } from '../../acoustic/align/labels.ts';
import type { Scene } from '../../acoustic/augment/scenes.ts';
import { type Span, spansOf } from './words.ts';

const MARGIN_FRAMES = 10;
const LEAST_FRAMES = 8;
const FADE_SAMPLES = FRAME_SAMPLES / 2;

export interface Aligned {
  recording: Recording;
  labels: Int32Array;
}

/** A word that is long enough to stand alone. */
export interface Clip extends Aligned, Span {
  /** Whether it is all that the recording says. */
  isWhole: boolean;
  /** Whether a pause follows, so that it ends as a word on its own would. */
  isFinal: boolean;
}

export function clipsOf(aligned: Aligned): Clip[] {
  const spans = spansOf(aligned.labels);
  const isWhole = spans.length === 1;
  return spans
    .filter(({ start, end }) => isWhole || end - start >= LEAST_FRAMES)
    .map((span) => ({ ...aligned, ...span, isWhole, isFinal: !isSpeech(aligned.labels[span.end] ?? 0) }));
}

/** The word with the recording's own pauses to either side. A recording of one word stays as it is. */
export function cutOut({ labels, start, end, isWhole }: Clip, samples: Float32Array): Scene {
  if (isWhole) return { samples, labels };
  const frames = end - start + 2 * MARGIN_FRAMES;
  const scene = { samples: new Float32Array(frames * FRAME_SAMPLES), labels: silence(frames) };
  scene.labels.set(labels.subarray(start, end), MARGIN_FRAMES);
  scene.labels.set(silence(MARGIN_FRAMES), frames - MARGIN_FRAMES);

  const isQuiet = (frame: number): boolean =>
    !labels.subarray(Math.max(0, frame - 2), frame + 3).some(isSpeech);
  const quiet = [...labels.keys()].filter(isQuiet);
  for (let frame = 0; frame < frames && quiet.length > 0; frame++) {
    const from = quiet[frame % quiet.length] * FRAME_SAMPLES;
    scene.samples.set(samples.subarray(from, from + FRAME_SAMPLES), frame * FRAME_SAMPLES);
  }
  // Next to a pause the fade can be outside the word. Next to another word it must straddle the boundary.
  const reach = (frame: number): number =>
    isSpeech(labels[frame] ?? 0) ? FADE_SAMPLES / 2 : 4 * FADE_SAMPLES;
  const first = Math.max(0, start * FRAME_SAMPLES - reach(start - 1));
  const last = Math.min(samples.length, end * FRAME_SAMPLES + reach(end));
  for (let from = first, to = first + (MARGIN_FRAMES - start) * FRAME_SAMPLES; from < last; from++, to++) {
    const share = Math.min(from - first, last - from, FADE_SAMPLES) / FADE_SAMPLES;
    scene.samples[to] += share * (samples[from] - scene.samples[to]);
  }
  return scene;
}

import { FRAME_SAMPLES } from '@sotto/speech';
import { isSpeech, silence, stretch } from '../align/labels.ts';
import { changeSpeed, colour, gate, keepSide, mix, record, reverberate, roughen } from './effects.ts';
import { clicks, excerpt, hiss, tone } from './noise.ts';
import type { Random } from './random.ts';

/** Audio of whole frames, and a label for each. */
export interface Scene {
  samples: Float32Array;
  labels: Int32Array;
}

function background(length: number, noises: readonly Float32Array[], random: Random): Float32Array {
  if (noises.length > 0 && random.chance(0.7)) return excerpt(random.pick(noises), length, random);
  return random.pick([hiss, hiss, hiss, hiss, clicks, tone])(length, random);
}

/**
 * Most long pauses at the ends are cut short, since training time is better spent on speech. More are kept
 * at the start, where the front end has no level to go by and a room's noise looks loud.
 */
function trim({ samples, labels }: Scene, random: Random): Scene {
  const margin = (whole: number): number => (random.chance(whole) ? labels.length : random.integer(1, 12));
  const start = Math.max(0, labels.findIndex(isSpeech) - margin(0.3));
  const end = Math.min(labels.length, labels.findLastIndex(isSpeech) + 1 + margin(0.1));
  return {
    samples: samples.subarray(start * FRAME_SAMPLES, end * FRAME_SAMPLES),
    labels: labels.subarray(start, end),
  };
}

/** The recording as it might have sounded at another pace, in another room and through another microphone. */
export function perturb(original: Scene, noises: readonly Float32Array[], random: Random): Scene {
  const trimmed = trim(original, random);
  const frames = Math.ceil(trimmed.labels.length / random.between(0.88, 1.14));
  const samples = changeSpeed(trimmed.samples, frames * FRAME_SAMPLES);
  if (random.chance(0.33)) reverberate(samples, random);
  if (random.chance(0.42)) mix(samples, background(samples.length, noises, random), random.between(6, 28));
  if (random.chance(0.5)) colour(samples, random);
  if (random.chance(0.12)) roughen(samples, random);
  if (random.chance(0.1)) {
    keepSide(samples, 'low', random.between(3300, 3900), 20);
    if (random.chance(0.5)) keepSide(samples, 'high', random.between(150, 350), 4);
  } else if (random.chance(0.06)) {
    keepSide(samples, 'low', random.between(4500, 7200), 10);
  }
  if (random.chance(0.06)) gate(samples, random);
  record(
    samples,
    random.chance(0.04) ? random.between(-12, -5) : random.between(-36, -20) - (random.chance(0.12) ? 22 : 0),
  );
  return { samples, labels: stretch(trimmed.labels, frames) };
}

/** A few seconds without speech, from digital silence to clipped noise. */
export function interlude(noises: readonly Float32Array[], random: Random): Scene {
  const frames = random.integer(20, 160);
  const length = frames * FRAME_SAMPLES;
  if (random.chance(0.06)) return { samples: new Float32Array(length), labels: silence(frames) };
  const samples = background(length, noises, random);
  if (random.chance(0.4)) mix(samples, background(length, noises, random), random.between(0, 40));
  if (random.chance(0.2)) reverberate(samples, random);
  record(samples, random.between(-65, 0));
  return { samples, labels: silence(frames) };
}

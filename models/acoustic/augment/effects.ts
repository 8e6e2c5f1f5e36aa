// Effects on 16 kHz audio. Those that return nothing change the samples in place.
import { SAMPLE_RATE } from '@sotto/speech';
import type { Random } from './random.ts';

export const amplitude = (decibels: number): number => 10 ** (decibels / 20);

export function rms(samples: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i] * samples[i];
  return Math.sqrt(sum / samples.length) + 1e-9;
}

export function mix(samples: Float32Array, other: Float32Array, decibelsDown: number): void {
  const gain = (rms(samples) / rms(other)) * amplitude(-decibelsDown);
  for (let i = 0; i < samples.length; i++) samples[i] += gain * other[i];
}

/** Plays the samples faster or slower, so that they fill `length`, by cubic interpolation. */
export function changeSpeed(samples: Float32Array, length: number): Float32Array {
  const result = new Float32Array(length);
  const step = (samples.length - 4) / length;
  for (let i = 0; i < length; i++) {
    const at = (i * step) | 0;
    const t = i * step - at;
    const a = samples[at];
    const b = samples[at + 1];
    const c = samples[at + 2];
    const d = samples[at + 3];
    result[i] = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }
  return result;
}

/** A state-variable filter; the output is the given mix of its low, band and high outputs. */
function filter(samples: Float32Array, hertz: number, damping: number, [low, band, high]: number[]): void {
  const g = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
  const scale = 1 / (1 + g * (g + damping));
  let first = 0;
  let second = 0;
  for (let i = 0; i < samples.length; i++) {
    const highPart = (samples[i] + 1e-15 - (damping + g) * first - second) * scale;
    const bandPart = g * highPart + first;
    const lowPart = g * bandPart + second;
    first = g * highPart + bandPart;
    second = g * bandPart + lowPart;
    samples[i] = low * lowPart + band * damping * bandPart + high * highPart;
  }
}

/** A Butterworth filter that keeps one side of `hertz`. */
export function keepSide(samples: Float32Array, side: 'low' | 'high', hertz: number, order: number): void {
  for (let pole = 1; pole < order; pole += 2) {
    filter(
      samples,
      hertz,
      2 * Math.cos((Math.PI * pole) / (2 * order)),
      side === 'low' ? [1, 0, 0] : [0, 0, 1],
    );
  }
}

/** Tilts the spectrum and adds a bump or a dip, as a cheap microphone does. */
export function colour(samples: Float32Array, random: Random): void {
  const gains = [0, 1, 2].map(() => amplitude(random.between(-9, 9)));
  filter(samples, 200 * 2 ** random.between(0, 4.7), random.between(0.4, 2), gains);
}

/** Schroeder's all-pass filter, which turns each echo into a train of them. */
function diffuse(samples: Float32Array, delay: number): void {
  for (let i = delay; i < samples.length; i++) samples[i] += 0.65 * samples[i - delay] + 1e-15;
  for (let i = samples.length - 1; i >= 0; i--) {
    samples[i] = (i < delay ? 0 : samples[i - delay]) - 0.65 * samples[i];
  }
}

/** A room: a few early echoes, then a dense, decaying tail from comb filters. */
export function reverberate(samples: Float32Array, random: Random): void {
  const decaySamples = random.between(0.2, 0.8) * SAMPLE_RATE;
  const early = samples.slice();
  for (let echo = 0; echo < 5; echo++) {
    const delay = random.integer(10, 400);
    const gain = random.between(-0.8, 0.8);
    for (let i = delay; i < samples.length; i++) early[i] += gain * samples[i - delay];
  }
  const wet = new Float32Array(samples.length);
  const comb = new Float32Array(samples.length);
  for (let line = 0; line < 6; line++) {
    const delay = random.integer(120, 800);
    const gain = random.pick([-1, 1]) * amplitude((-60 * delay) / decaySamples);
    comb.fill(0, 0, delay);
    for (let i = delay; i < samples.length; i++) {
      comb[i] = gain * (early[i - delay] + comb[i - delay] + 1e-15);
      wet[i] += comb[i];
    }
  }
  for (const longest of [40, 110]) diffuse(wet, random.integer(longest / 2, longest));
  if (random.chance(0.6)) keepSide(wet, 'low', random.between(2500, 7500), 2);
  mix(samples, wet, random.between(-5, 10));
}

/** Noise that follows the signal in level and roughly in spectrum, as a lossy codec's does. */
export function roughen(samples: Float32Array, random: Random): void {
  const noise = new Float32Array(samples.length);
  let modulation = 0;
  for (let i = 0; i < samples.length; i++) {
    modulation = 0.98 * modulation + random.signed();
    noise[i] = samples[i] * modulation;
  }
  mix(samples, noise, random.between(10, 25));
}

/** Mutes whatever is well under the speech, as noise suppression does. */
export function gate(samples: Float32Array, random: Random): void {
  const threshold = rms(samples) * amplitude(random.between(-32, -20));
  let envelope = 0;
  let gain = 0;
  for (let i = 0; i < samples.length; i++) {
    envelope = Math.max(Math.abs(samples[i]), 0.999 * envelope);
    gain += 0.02 * ((envelope > threshold ? 1 : 1e-4) - gain);
    samples[i] *= gain;
  }
}

/** Brings the samples to a level under full scale, and clips and rounds them to 16 bits. */
export function record(samples: Float32Array, decibels: number): void {
  const gain = (32768 * amplitude(decibels)) / rms(samples);
  for (let i = 0; i < samples.length; i++) {
    samples[i] = Math.max(-32768, Math.min(32767, Math.floor(gain * samples[i] + 0.5))) / 32768;
  }
}

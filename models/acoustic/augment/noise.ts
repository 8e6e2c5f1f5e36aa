import { SAMPLE_RATE } from '@sotto/speech';
import { changeSpeed, colour } from './effects.ts';
import type { Random } from './random.ts';

/** Anything from white noise to rumble. */
export function hiss(length: number, random: Random): Float32Array {
  const samples = new Float32Array(length);
  const pole = 1 - 10 ** random.between(-2, 0);
  for (let i = 1; i < length; i++) samples[i] = pole * samples[i - 1] + random.signed();
  return samples;
}

/** A sine or square wave: steady, gliding or beeping. */
export function tone(length: number, random: Random): Float32Array {
  const samples = new Float32Array(length);
  const from = 50 * 2 ** random.between(0, 7);
  const to = random.chance(0.3) ? random.between(50, 7900) : from;
  const beep = random.chance(0.5) ? random.integer(500, 12000) : length;
  const isSquare = random.chance(0.3);
  for (let i = 0; i < length; i++) {
    const wave = Math.sin((2 * Math.PI * i * (from + ((to - from) * i) / (2 * length))) / SAMPLE_RATE);
    if (i % (2 * beep) < beep) samples[i] = isSquare ? Math.sign(wave) : wave;
  }
  return samples;
}

/** Clicks and knocks, regular or not. */
export function clicks(length: number, random: Random): Float32Array {
  const samples = new Float32Array(length);
  const gap = 100 * 2 ** random.between(0, 8);
  const jitter = random.pick([0, 0.9]);
  const ring = random.pick([1, random.integer(2, 600)]);
  for (let at = random.integer(0, gap); at < length; at += Math.ceil(gap * (1 + jitter * random.signed()))) {
    for (let i = 0; i < ring && at + i < length; i++)
      samples[at + i] += random.signed() * (1 - i / ring) ** 4;
  }
  return samples;
}

/** A piece of a recording, looped if need be, at another speed and in another colour. */
export function excerpt(recording: Float32Array, length: number, random: Random): Float32Array {
  const piece = new Float32Array(Math.ceil(length * random.between(0.7, 1.3)) + 4);
  for (let at = 0, from = random.integer(0, recording.length); at < piece.length; from = 0) {
    const part = recording.subarray(from, from + piece.length - at);
    piece.set(part, at);
    at += part.length;
  }
  const samples = changeSpeed(piece, length);
  colour(samples, random);
  return samples;
}

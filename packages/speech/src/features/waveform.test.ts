import { expect, test } from 'vitest';
import { FEATURE_LIMIT, FRAME_SAMPLES, SAMPLE_RATE } from './format.ts';
import { WAVEFORM_CHANNELS, WaveformEncoder } from './waveform.ts';

const FRAMES = 20;
const signal = (sampleAt) => Float32Array.from({ length: FRAMES * FRAME_SAMPLES }, (_, i) => sampleAt(i));
const tone = (hertz, height) => signal((i) => height * Math.sin((2 * Math.PI * hertz * i) / SAMPLE_RATE));
const encode = (samples) => new WaveformEncoder().encode(samples);

/** The 8 kHz samples in their order, from the third frame on. */
const unpack = (frames) =>
  Array.from({ length: (FRAMES - 2) * 240 }, (_, i) => {
    const n = i % 240;
    return frames[(2 + Math.floor(i / 240)) * WAVEFORM_CHANNELS + 64 * (n % 4) + Math.floor(n / 4)];
  });

test('a tone comes out as the same tone, unbroken from frame to frame', () => {
  const x = unpack(encode(tone(1000, 0.1)));
  // Any sinusoid of angular frequency w has x[n - 1] + x[n + 1] = 2 cos(w) x[n].
  const misfits = x.slice(2).map((next, n) => x[n] + next - 2 * Math.cos(Math.PI / 4) * x[n + 1]);
  expect(Math.max(...misfits.map(Math.abs))).toBeLessThan(0.02);
  expect(Math.max(...x)).toBeGreaterThan(0.5);
});

test('the level of a recording makes no difference, but the levels within it do', () => {
  const fading = (height) =>
    tone(500, height).map((value, i) => (i < 10 * FRAME_SAMPLES ? value : value / 30));
  const [loud, faint] = [0.9, 0.03].map((height) => unpack(encode(fading(height))));
  expect(Math.max(...loud.map((value, i) => Math.abs(value - faint[i])))).toBeLessThan(0.02);
  const share = Math.max(...loud.slice(-240)) / Math.max(...loud.slice(0, 240));
  expect(share).toBeGreaterThan(0.3);
  expect(share).toBeLessThan(0.9);
});

test('frames do not depend on how they arrive', () => {
  const samples = tone(700, 0.3);
  const encoder = new WaveformEncoder();
  const cut = 7 * FRAME_SAMPLES;
  const pieces = [samples.subarray(0, cut), samples.subarray(cut)].flatMap((piece) => [
    ...encoder.encode(piece),
  ]);
  expect(pieces).toEqual([...encode(samples)]);
});

test('silence stays silent, and a click after it stays within the limit', () => {
  expect(encode(signal(() => 0)).every((value) => value === 0)).toBe(true);
  const sizes = encode(signal((i) => (i === 5000 ? 4 : 0))).map(Math.abs);
  expect(Math.max(...sizes)).toBe(FEATURE_LIMIT);
});

import { describe, expect, it } from 'vitest';
import { FEATURE_COUNT, FEATURE_LIMIT, FRAME_RMS_LIMIT, SAMPLE_RATE } from './format.ts';
import { LAYOUTS } from './layout.ts';
import { FeatureStream } from './stream.ts';
import { concatenate, noise, sine, vowel } from './test-signals.ts';

const scale = (samples: Float32Array, gain: number): Float32Array => samples.map((sample) => sample * gain);
const rms = (values: Float32Array): number =>
  Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
const distance = (a: Float32Array, b: Float32Array): number => rms(a.map((value, index) => value - b[index]));

/** 2.4 s of vowels, hisses and pauses over faint noise. */
const speech = concatenate(
  ...[500, 1500, 800, 2200].flatMap((formant) => [
    new Float32Array(2400),
    vowel(125, formant, 0.3),
    scale(noise(0.15), 0.05),
  ]),
);
noise(2.4).forEach((sample, index) => {
  speech[index] += 0.002 * sample;
});

async function features(
  samples: Float32Array,
  rate = SAMPLE_RATE,
  chunk = samples.length,
): Promise<Float32Array> {
  const stream = await FeatureStream.create(rate);
  const parts: Float32Array[] = [];
  for (let at = 0; at < samples.length; at += chunk)
    parts.push(stream.push(samples.subarray(at, at + chunk)));
  return concatenate(...parts, stream.flush());
}

describe.each([8000, 11025, 16000, 44100, 48000, 96000])('at %i Hz', (rate) => {
  it('gives the same features however the audio is cut', async () => {
    const samples = noise(0.4, rate);
    const whole = await features(samples, rate);
    for (const chunk of [1, 128, 4099]) expect(await features(samples, rate, chunk)).toEqual(whole);
  });

  it('gives a frame for each 30 ms begun, whatever the sound', async () => {
    for (const samples of [noise(1, rate), new Float32Array(rate)]) {
      expect((await features(samples, rate)).length).toBe(34 * FEATURE_COUNT);
    }
    expect(await features(new Float32Array(), rate)).toHaveLength(0);
  });
});

it('has 64 features in every layout', () => {
  expect(Object.values(LAYOUTS).map(({ length }) => length)).toEqual([64, 64, 64]);
});

it('is causal', async () => {
  const start = await features(speech.subarray(0, 480 * 30));
  expect((await features(speech)).subarray(0, start.length)).toEqual(start);
});

it('ignores the level and a DC offset', async () => {
  const plain = await features(speech);
  expect(distance(plain, await features(scale(speech, 10 ** (-25 / 20))))).toBeLessThan(0.02);
  expect(distance(plain, await features(speech.map((sample) => sample + 0.3)))).toBeLessThan(0.02);
});

it('hears speech after a long silence as it does at the start', async () => {
  const plain = await features(speech);
  const late = await features(concatenate(scale(noise(30), 0.002), speech));
  expect(distance(plain, late.subarray(-plain.length))).toBeLessThan(0.25);
});

it('follows a speaker who is 25 dB quieter than the last', async () => {
  const turn = concatenate(...Array.from({ length: 8 }, () => speech));
  const steady = await features(concatenate(turn, turn));
  const dropped = await features(concatenate(turn, scale(turn, 10 ** (-25 / 20))));
  const last = -80 * FEATURE_COUNT;
  expect(distance(steady.subarray(last), dropped.subarray(last))).toBeLessThan(0.15);
});

it.each([16000, 44100])('stays within its bounds on any input at %i Hz, and recovers', async (rate) => {
  const broken = noise(0.3, rate).map(
    (sample, n) => [Number.NaN, Infinity, -Infinity, 1e38, sample][n % 7] ?? 0,
  );
  const click = new Float32Array(rate).fill(1, 5000, 5001);
  const square = sine(440, 0.3, rate).map(Math.sign);
  const all = await features(
    concatenate(new Float32Array(rate), broken, click, square, sine(7000, 0.3, rate), noise(1, rate)),
    rate,
  );
  expect(all.every((value) => Math.abs(value) <= FEATURE_LIMIT)).toBe(true);
  for (let at = 0; at < all.length; at += FEATURE_COUNT) {
    expect(rms(all.subarray(at, at + FEATURE_COUNT))).toBeLessThan(FRAME_RMS_LIMIT + 1e-5);
  }
  expect(rms(all.subarray(-10 * FEATURE_COUNT))).toBeGreaterThan(0.3);
});

it('refuses rates that it cannot take, and use after the end', async () => {
  for (const rate of [0, 4000, 192000, 44100.5, Number.NaN]) {
    await expect(FeatureStream.create(rate)).rejects.toThrow(/sample rate/);
  }
  const stream = await FeatureStream.create(48000);
  stream.flush();
  stream.close();
  expect(() => stream.push(speech)).toThrow(/has ended/);
});

describe('when primed', () => {
  async function primed(samples, chunk) {
    const stream = await FeatureStream.create(SAMPLE_RATE, undefined, 55);
    const parts = [];
    for (let at = 0; at < samples.length; at += chunk)
      parts.push(stream.push(samples.subarray(at, at + chunk)));
    return [...parts, stream.flush()];
  }

  it('holds back only the priming frames, however the audio is cut', async () => {
    const parts = await primed(speech, 480);
    expect(parts.slice(53, 56).map(({ length }) => length / FEATURE_COUNT)).toEqual([0, 55, 1]);
    expect(concatenate(...parts)).toEqual(concatenate(...(await primed(speech, speech.length))));
  });

  it('gives every frame of a shorter recording, and judges its first against the speech to come', async () => {
    const short = speech.subarray(0, 40 * 480);
    const [plain, ahead] = [await features(short), concatenate(...(await primed(short, 1000)))];
    expect(ahead).toHaveLength(plain.length);
    const energy = LAYOUTS.both.findIndex(
      ({ source, time, quefrency }) => source === 'mel' && !time && !quefrency,
    );
    expect(ahead[2 * FEATURE_COUNT + energy]).toBeLessThan(plain[2 * FEATURE_COUNT + energy] - 0.3);
  });
});

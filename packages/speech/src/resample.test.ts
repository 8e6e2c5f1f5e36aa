import { expect, it } from 'vitest';
import { concatenate, sine } from './features/test-signals.ts';
import { Resampler } from './resample.ts';

const largest = (values: Float32Array): number =>
  values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

async function resample(samples: Float32Array, rate: number): Promise<Float32Array> {
  const resampler = await Resampler.create(rate, 16000);
  return concatenate(resampler.push(samples), resampler.flush());
}

it.each([8000, 11025, 22050, 44100, 48000, 96000])(
  'keeps the length and phase of a tone from %i Hz',
  async (rate) => {
    const expected = sine(1000, 1);
    const resampled = await resample(sine(1000, 1, rate), rate);
    expect(resampled).toHaveLength(16000);
    expect(largest(resampled.map((sample, n) => sample - expected[n]).subarray(500, -500))).toBeLessThan(
      1e-3,
    );
  },
);

it('keeps 7 kHz, and removes what would alias', async () => {
  const [kept, removed] = await Promise.all(
    [7000, 9000].map((hertz) => resample(sine(hertz, 1, 48000), 48000)),
  );
  expect(largest(kept.subarray(500, -500))).toBeCloseTo(0.5, 2);
  expect(largest(removed.subarray(500, -500))).toBeLessThan(1e-3);
});

it('does not drift', async () => {
  const resampler = await Resampler.create(44100, 16000);
  const chunk = new Float32Array(4410);
  let length = 0;
  for (let tenth = 0; tenth < 1200; tenth++) length += resampler.push(chunk).length;
  expect(length + resampler.flush().length).toBe(120 * 16000);
});

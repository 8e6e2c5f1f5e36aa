import { describe, expect, it } from 'vitest';
import { Analyser, BANDS, LANES } from './analyser.ts';
import { FRAME_SAMPLES, SAMPLE_RATE } from './format.ts';
import { noise, sine, vowel } from './test-signals.ts';

const centre = (band: number): number => 760 * (8300 / 760) ** ((band + 1) / (BANDS + 1)) - 700;
const lastSubframe = (power: Float32Array): number[] => [...power.filter((_, index) => index % LANES === 2)];
const peak = (values: number[]): number => values.indexOf(Math.max(...values));

async function analyse(samples: Float32Array, warp = 1): Promise<Analyser> {
  const analyser = await Analyser.create();
  analyser.restart(warp);
  for (let at = 0; at + FRAME_SAMPLES <= samples.length; at += FRAME_SAMPLES) {
    analyser.analyse(samples.subarray(at, at + FRAME_SAMPLES));
  }
  return analyser;
}

describe('mel bands', () => {
  it.each([3, 12, 25, 38])('put a tone at the centre of band %i into that band', async (band) => {
    const { melPower } = await analyse(sine(centre(band), 0.3));
    expect(peak(lastSubframe(melPower))).toBe(band);
  });

  it.each([1000, 3000, 6000])('hold the power of a %i Hz tone, as Parseval says', async (hertz) => {
    const emphasis = 1 + 0.97 ** 2 - 2 * 0.97 * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE);
    const windowEnergy = (400 * 3) / 8;
    const { melPower } = await analyse(sine(hertz, 0.3));
    const total = lastSubframe(melPower).reduce((sum, power) => sum + power);
    expect(total / (256 * windowEnergy * emphasis * (0.5 ** 2 / 2))).toBeCloseTo(1, 1);
  });

  it('move with the warp', async () => {
    const { melPower } = await analyse(sine(centre(15) * 1.1, 0.3), 1.1);
    expect(peak(lastSubframe(melPower))).toBe(15);
  });
});

describe('linear prediction', () => {
  it.each([700, 1800, 3200])('finds a formant at %i Hz', async (hertz) => {
    const { envelopePower } = await analyse(vowel(100, hertz, 0.3));
    expect(Math.abs(centre(peak(lastSubframe(envelopePower))) / hertz - 1)).toBeLessThan(0.1);
  });

  it('leaves far less excitation from a tone than from noise of the same level', async () => {
    const [tonal, noisy] = await Promise.all([analyse(sine(2000, 0.3)), analyse(noise(0.3))]);
    expect(tonal.excitationPower[2]).toBeLessThan(noisy.excitationPower[2] / 1000);
  });
});

describe('pitch', () => {
  it.each([80, 125, 200, 320])('is found at %i Hz, not an octave off', async (hertz) => {
    const [lag, gain] = (await analyse(vowel(hertz, 700, 0.3))).pitch;
    expect(lag).toBe(SAMPLE_RATE / hertz);
    expect(gain).toBeGreaterThan(0.9);
  });

  it('has little gain in noise', async () => {
    expect((await analyse(noise(0.3))).pitch[1]).toBeLessThan(0.45);
  });
});

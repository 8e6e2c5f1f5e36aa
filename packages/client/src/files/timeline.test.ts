import { expect, test } from 'vitest';
import { toMono } from './timeline.ts';

/** The length in seconds of one-second pieces that start at these times. */
async function length(starts: number[]): Promise<number> {
  async function* pieces() {
    for (const start of starts) yield { channels: [new Float32Array(1000)], sampleRate: 1000, start };
  }
  return (await Array.fromAsync(toMono(pieces(), 1000))).reduce((sum, piece) => sum + piece.length, 0) / 1000;
}

test.each([0.99, 1, 1.01])('two hours keep the clock of a file that stamps a second as %d', async (step) => {
  const starts = Array.from({ length: 7200 }, (_, index) => index * step);
  expect(Math.abs((await length(starts)) - (7199 * step + 1))).toBeLessThan(0.11);
});

test('nothing is dropped after the clock is reset', async () => {
  expect(await length([0, 1, 2, 0, 1])).toBe(5);
});

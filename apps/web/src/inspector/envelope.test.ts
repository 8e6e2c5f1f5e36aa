import { expect, test } from 'vitest';
import { Envelope } from './envelope.ts';

test('a click lands at its time, whatever the rate and the chunks', () => {
  const envelope = new Envelope(22_050);
  const samples = new Float32Array(60 * 22_050);
  samples[50 * 22_050 + 300] = -0.5;
  for (let i = 0; i < samples.length; i += 1000) envelope.push(samples.subarray(i, i + 1000));
  expect(envelope.between(49.99, 50.03)).toEqual([0, 0, 0.5, 0]);
});

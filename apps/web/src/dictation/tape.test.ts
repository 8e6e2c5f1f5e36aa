import { expect, test } from 'vitest';
import { Tape } from './tape.ts';

test('keeps exactly the samples that have not been answered', () => {
  const tape = new Tape(2);
  tape.push(Float32Array.of(0, 1, 2));
  tape.push(Float32Array.of(3, 4, 5));
  tape.answered(2);
  expect([...tape.rest().samples]).toEqual([4, 5]);
  expect([tape.unansweredSeconds, tape.lostSeconds]).toEqual([1, 0]);
});

test('keeps ten minutes at most, and says how much it let go', () => {
  const tape = new Tape(10);
  for (let second = 0; second < 700; second++) tape.push(new Float32Array(10).fill(second));
  tape.answered(30);
  expect([tape.lostSeconds, tape.rest().samples[0], tape.rest().samples.length]).toEqual([70, 100, 6000]);
});

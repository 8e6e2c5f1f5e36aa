import { expect, test } from 'vitest';
import { graphOf, noise } from '../fixtures/graphs.ts';
import { candidatesOf } from './candidates.ts';
import { importOnnx } from './onnx/import.ts';

test('a small error that changes too many classes is refused', () => {
  const networks = new Map([['patent', importOnnx(graphOf([2], (g) => g.node('Neg', ['x'])))]] as const);
  // The two scores of each sample are almost level, and the original has them the other way round.
  const inputs = Float32Array.from([...noise(1, 50)].flatMap((score) => [score, score + 0.001]));
  const part = { inputs, outputs: Float64Array.from(inputs, (_, at) => -inputs[at ^ 1]) };
  const judge = (changed: number) =>
    candidatesOf(networks, { fitted: part, heldOut: part }, { error: 0.3, noise: 0.1, changed });
  expect(judge(1)[0].difference.error).toBeLessThan(0.01);
  expect(() => judge(0.03)).toThrow('50 of 50 held-out samples change class');
});

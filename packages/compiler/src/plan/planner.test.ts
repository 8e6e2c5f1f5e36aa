import { ClearEngine, framesPerBlock } from '@sotto/dpn-core';
import { presetNamed } from '@sotto/he-codec';
import { expect, test } from 'vitest';
import { fixture, type GraphWriter, graphOf, noise } from '../../fixtures/graphs.ts';
import { compare } from '../compare.ts';
import { runNetwork } from '../network/trace.ts';
import { importOnnx } from '../onnx/import.ts';
import { type PlanOptions, planNetwork } from './planner.ts';

/** The plan, and how far its rounded weights take it from the network. */
function planOf(onnx: Uint8Array, options: Partial<PlanOptions> = {}) {
  const network = importOnnx(onnx);
  const { inputs } = network.circuit;
  const calibration = noise(1, 300 * inputs);
  const planned = planNetwork(network, {
    preset: presetNamed('ckks-8192'),
    calibration,
    inputLimit: 1,
    outputLimit: 50,
    ...options,
  });
  const { plan, weights, leadFrames } = planned;
  const isStream = network.contextFrames !== undefined;
  const block = noise(2, framesPerBlock(plan) * inputs).map((value, i, all) =>
    isStream ? value : all[i % inputs],
  );
  const width = network.outputs.length;
  const expected = runNetwork(network, [...block, ...calibration]).subarray(leadFrames * width);
  const actual = new Float64Array(new ClearEngine(plan, weights).run(block));
  return { ...planned, error: compare(actual, expected, network).error };
}

const square = (g: GraphWriter, z: string): string => g.node('Mul', [z, z]);

test.each([8, 32, 256])('a sample is packed at period %i', (period) => {
  expect(planOf(fixture('torch-image'), { period, outputLimit: 1 }).error).toBeLessThan(0.04);
});

test.each<[string, (g: GraphWriter) => string]>([
  ['no product at all', (g) => g.dense('x', 12, 3)],
  ['a skip from the input', (g) => g.dense(g.node('Add', [square(g, g.dense('x', 12, 12)), 'x']), 12, 3)],
  [
    'a skip whose sign is against the square',
    (g) => g.dense(g.node('Sub', ['x', square(g, g.dense('x', 12, 12))]), 12, 3),
  ],
  [
    'a skip past two layers',
    (g) =>
      g.dense(
        g.node('Concat', [square(g, g.dense(square(g, g.dense('x', 12, 20)), 20, 5)), 'x'], { axis: 1 }),
        17,
        3,
      ),
  ],
  [
    'a square that is nearly straight',
    (g) => {
      const z = g.dense('x', 12, 4);
      return g.node('Add', [z, g.node('Mul', [square(g, z), g.floats([1], [1e-5])])]);
    },
  ],
])('%s', (_name, define) => {
  expect(planOf(graphOf([12], define), { period: 8 }).error).toBeLessThan(0.02);
});

test('a stream with gates, pooling and a skip keeps its frames in step', () => {
  const onnx = graphOf([6, undefined], (g) => {
    const x = g.node('Mul', [
      g.node('Conv', ['x', g.weights(10, 6, 2)]),
      g.node('Conv', ['x', g.weights(10, 6, 2)]),
    ]);
    const skip = g.node('Slice', [x, g.integers(1), g.integers(-1), g.integers(2)]);
    const z = g.node('Mul', [
      g.node('Conv', [x, g.weights(10, 10, 2)], { dilations: [2] }),
      g.floats([1], [0.2]),
    ]);
    return g.node('AveragePool', [g.node('Add', [square(g, z), skip])], { kernel_shape: [3] });
  });
  const { plan, leadFrames, error } = planOf(onnx, { period: 16 });
  expect([plan.contextFrames, leadFrames]).toEqual([7, 2]);
  expect(plan.layers[1].next).toEqual([{ product: [0, 0], carry: { input: 0, step: 32 } }]);
  expect(error).toBeLessThan(0.02);
});

test.each([50, 1000])('an output at its limit of %i does not wrap the last prime', (outputLimit) => {
  const { output } = planOf(
    graphOf([12], (g) => g.dense('x', 12, 3)),
    { period: 8, outputLimit },
  ).plan;
  expect(Math.floor(output.scale * output.limit)).toBeLessThan(presetNamed('ckks-8192').primes[0] / 2);
});

test('a network past the limit names its first node that does not fit', () => {
  const squares = (count: number) =>
    graphOf([4], (g) => Array.from({ length: count }).reduce((x: string) => square(g, x), 'x'));
  expect(() => planOf(squares(7))).toThrow(
    /from the Mul node "Mul5" on: it has 8 linear layers, and ckks-8192 allows 6.*retrain/,
  );
  expect(() => planOf(squares(10), { preset: presetNamed('ckks-16384') })).toThrow(/"Mul9".*allows 10/);
});

import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create, toBinary } from '@bufbuild/protobuf';
import { TensorProto_DataType as DataType, ModelProtoSchema, StringStringEntryProtoSchema } from 'onnx-buf';
import { describe, expect, test } from 'vitest';
import { fixture, type GraphWriter, graphOf, noise } from '../../fixtures/graphs.ts';
import { compare } from '../compare.ts';
import { depthOf } from '../network/network.ts';
import { runNetwork } from '../network/trace.ts';
import { parseModel, readOnnx } from './graph.ts';
import { type ImportOptions, importOnnx } from './import.ts';
import { runOriginal } from './oracle.ts';
import { sizeOf } from './tensor.ts';

async function errorOf(onnx: Uint8Array, shape: number[], options?: ImportOptions): Promise<number> {
  const rows = noise(1, 20 * sizeOf(shape));
  const network = importOnnx(onnx, options);
  return compare(runNetwork(network, rows), await runOriginal(onnx, shape, rows), network).error;
}

describe('real exports', () => {
  test.each([
    ['torch-image', [2, 7, 7], 4, 'none'],
    ['torch-image-traced', [2, 7, 7], 4, 'none'],
    ['torch-sequence', [3, 16], 4, 'softmax'],
    ['torch-sequence-traced', [3, 16], 4, 'softmax'],
    ['keras-image-tensorflow', [7, 7, 2], 2, 'softmax'],
    ['keras-image-torch', [7, 7, 2], 2, 'softmax'],
  ])('%s computes what onnxruntime does', async (name, shape, depth, finish) => {
    expect(await errorOf(fixture(name), shape)).toBeLessThan(1e-5);
    expect(depthOf(importOnnx(fixture(name)))).toBe(depth);
    expect(importOnnx(fixture(name)).finish).toBe(finish);
  });

  test.each(['tensorflow', 'torch'])('the activations of Keras on %s are fitted', async (backend) => {
    const replace = { method: 'quartic', calibration: noise(2, 300 * 24) } as const;
    expect(await errorOf(fixture(`keras-sequence-${backend}`), [24], { replace })).toBeLessThan(0.25);
  });

  test('weights in a file beside the model are read, and none from elsewhere', async () => {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'sotto-onnx-'));
    const path = join(folder.path, 'model.onnx');
    const save = (location: string): void => {
      const model = parseModel(fixture('torch-image'));
      const [tensor] = model.graph.initializer;
      writeFileSync(`${path}.data`, Buffer.concat([Buffer.alloc(8), tensor.rawData, Buffer.alloc(4)]));
      const externalData = Object.entries({ location, offset: '8', length: `${tensor.rawData.length}` }).map(
        ([key, value]) => create(StringStringEntryProtoSchema, { key, value }),
      );
      Object.assign(tensor, { rawData: new Uint8Array(), dataLocation: 1, externalData });
      writeFileSync(path, toBinary(ModelProtoSchema, model));
    };
    save('model.onnx.data');
    expect(() => importOnnx(readFileSync(path))).toThrow('cannot be read');
    expect(await errorOf(await readOnnx(path), [2, 7, 7])).toBeLessThan(1e-5);
    save('../model.onnx.data');
    await expect(readOnnx(path)).rejects.toThrow("not in the model's own folder");
  });
});

test.each<[string, Parameters<typeof graphOf>[1]]>([
  [
    'SAME_LOWER padding',
    (g) => g.node('Conv', ['x', g.weights(3, 2, 2, 3)], { auto_pad: 'SAME_LOWER', strides: [2, 1] }),
  ],
  [
    'pooling that counts its padding',
    (g) =>
      g.node('AveragePool', ['x'], {
        kernel_shape: [3, 2],
        pads: [1, 0, 1, 1],
        strides: [2, 2],
        count_include_pad: 1,
      }),
  ],
  ['edge padding', (g) => g.node('Pad', ['x', g.integers(0, 0, 2, -1, 0, 0, 1, 3)], { mode: 'edge' })],
  [
    'a backward slice',
    (g) =>
      g.node('Slice', ['x', g.integers(-1, 1), g.integers(-99, 99), g.integers(2, -1), g.integers(-2, 3)]),
  ],
  [
    'a backward slice from before the start',
    (g) => g.node('Slice', ['x', g.integers(-9), g.integers(-99), g.integers(3), g.integers(-1)]),
  ],
  [
    'batch norm of a vector',
    (g) =>
      g.node('BatchNormalization', [
        g.node('Reshape', ['x', g.integers(-1)]),
        ...[2, 3, 5, 7].map((value) => g.floats([1], [value])),
      ]),
  ],
  [
    'a product of two computed matrices',
    (g) => g.node('MatMul', ['x', g.node('Transpose', ['x'], { perm: [0, 1, 3, 2] })]),
  ],
  ['a constant on the left', (g) => g.node('MatMul', [g.weights(3, 4), 'x'])],
  ['a sum over two axes', (g) => g.node('ReduceSum', ['x', g.integers(-1, 1)], { keepdims: 0 })],
  [
    'a negative square with a skip',
    (g) => g.node('Div', [g.node('Sub', ['x', g.node('Mul', ['x', 'x'])]), g.weights(2, 1, 1)]),
  ],
])('%s', async (_name, define) => {
  expect(await errorOf(graphOf([2, 4, 5], define), [2, 4, 5])).toBeLessThan(1e-5);
});

describe('constants are computed as onnxruntime does', () => {
  const cast = (g: GraphWriter, x: string, to: DataType): string => g.node('Cast', [x], { to });

  test.each<[string, Parameters<typeof graphOf>[1]]>([
    ['Mod', (g) => g.node('Mod', [g.integers(-7, 7), g.integers(3, -3)])],
    ['Mod with fmod', (g) => g.node('Mod', [g.floats([2], [-7, 7]), g.floats([2], [3, -3])], { fmod: 1 })],
    ['a cast to bool', (g) => cast(g, g.floats([2], [0.5, -3]), DataType.BOOL)],
    [
      'a cast like a comparison',
      (g) => g.node('CastLike', [g.floats([2], [0.5, -3]), g.node('Less', [g.weights(1), g.weights(1)])]),
    ],
    ['a cast that wraps', (g) => cast(g, g.integers(300, -1), DataType.UINT8)],
    [
      'a whole quotient',
      (g) => {
        const [x, y] = [g.integers(49, 98), g.integers(49)].map((z) => cast(g, z, DataType.DOUBLE));
        return cast(g, g.node('Div', [x, y]), DataType.INT64);
      },
    ],
    [
      'a product that is whole only in float32',
      (g) => g.node('Floor', [g.node('Mul', [g.floats([2], [10, 20]), g.floats([], [0.7])])]),
    ],
    ['a mean of integers', (g) => g.node('ReduceMean', [g.integers(1, 2)])],
  ])('%s', async (_name, define) => {
    const onnx = graphOf([2], (g) => g.node('Mul', ['x', cast(g, define(g), DataType.FLOAT)]));
    expect(await errorOf(onnx, [2])).toBeLessThan(1e-5);
  });
});

test.each(['Max', 'Min'])('%s takes its constant on either side', (operator) => {
  const replace = { method: 'quadratic', calibration: noise(2, 100) } as const;
  const [first, second] = [0, 1].map((side) => {
    const onnx = graphOf([2], (g) => g.node(operator, ['x'].toSpliced(side, 0, g.weights(2))));
    return runNetwork(importOnnx(onnx, { replace }), noise(1, 20));
  });
  expect(first).toEqual(second);
});

test('a softmax spans the axes after its own only before opset 13', () => {
  const onnx = (opset: number) => graphOf([1, 4], (g) => g.node('Softmax', ['x'], { axis: 1 }), opset);
  expect(importOnnx(onnx(12)).finish).toBe('softmax');
  expect(() => importOnnx(onnx(13))).toThrow('along the last axis');
});

test('before opset 14, batch norm shows its training mode by its outputs', () => {
  const define = (g: GraphWriter): string => {
    const y = g.node('BatchNormalization', ['x', ...[1, 0, 0, 1].map((value) => g.floats([1], [value]))]);
    g.nodes[0].output?.push('mean', 'variance', 'savedMean', 'savedVariance');
    return y;
  };
  expect(() => importOnnx(graphOf([1, 4], define, 13))).toThrow('training mode');
});

test.each<[RegExp, Parameters<typeof graphOf>[1]]>([
  [/LSTM node "LSTM0".*not taken.*retrain/, (g) => g.node('LSTM', ['x'])],
  [/Softmax node "Softmax0".*last node/, (g) => g.node('Neg', [g.node('Softmax', ['x'])])],
  [/Softmax node must work along the last axis/, (g) => g.node('Softmax', ['x'], { axis: 1 })],
  [/Div node "Div0".*divides by a computed value/, (g) => g.node('Div', [g.weights(1), 'x'])],
  [/Sqrt node "Sqrt0".*no polynomial/, (g) => g.node('Sqrt', ['x'])],
  [/Relu node "Relu0".*no polynomial.*models\/acoustic/, (g) => g.node('Relu', ['x'])],
  [/Cast node "Cast0".*computed value/, (g) => g.node('Cast', ['x'], { to: 7 })],
  [/Cast node "Cast0".*FLOAT16.*float32/, (g) => g.node('Cast', [g.weights(1)], { to: DataType.FLOAT16 })],
  [/Conv node "Conv0".*3 channels/, (g) => g.node('Conv', ['x', g.weights(1, 3, 1)])],
  [/Expand node "Expand0".*narrower/, (g) => g.node('Expand', ['x', g.integers(1e9, 1, 1)])],
])('is refused with %s', (message, define) => {
  expect(() => importOnnx(graphOf([2, 4], define))).toThrow(message);
});

test('a stream refuses what would differ from frame to frame', () => {
  const stream = (define: Parameters<typeof graphOf>[1]) => () => importOnnx(graphOf([2, undefined], define));
  expect(stream((g) => g.node('Conv', ['x', g.weights(2, 2, 3)], { pads: [1, 1] }))).toThrow(
    'neither padding nor a stride',
  );
  expect(stream((g) => g.node('Add', ['x', g.node('Conv', ['x', g.weights(2, 2, 3)])]))).toThrow(
    'differ in length',
  );
  expect(stream((g) => g.node('Add', ['x', g.weights(5)]))).toThrow('varies over time');
  expect(stream((g) => g.node('GlobalAveragePool', ['x']))).toThrow('fixed length');
});

test('a file that is no model is named as such', () => {
  for (const bytes of [
    new Uint8Array(),
    new TextEncoder().encode('PK\x03\x04 a checkpoint'),
    fixture('torch-image').subarray(0, 900),
  ])
    expect(() => importOnnx(bytes)).toThrow('not an ONNX file');
});

// Seeded ONNX networks, and onnxruntime as the judge of what they compute.
import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import { ModelProtoSchema, type NodeProtoSchema, type TensorProtoSchema } from 'onnx-buf';
import { InferenceSession, Tensor } from 'onnxruntime-node';

/** Uniform on [0, 1): a 32-bit linear congruential generator. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Uniform, with mean 0 and standard deviation `size`. */
export const randomValues = (random: () => number, length: number, size = 1): Float32Array =>
  Float32Array.from({ length }, () => (random() - 0.5) * Math.sqrt(12) * size);

export interface LayerShape {
  outputs: number;
  taps: number;
  dilation?: number;
  /** The period of a staircase mask. */
  staircase?: number;
  skip?: number;
  /** An operator in place of the quadratic. */
  activation?: string;
}

export function randomOnnx(seed: number, channels: number, layers: LayerShape[]): Uint8Array {
  const random = seededRandom(seed);
  const node: MessageInitShape<typeof NodeProtoSchema>[] = [];
  const initializer: MessageInitShape<typeof TensorProtoSchema>[] = [];
  const constant = (dims: number[], values: Float32Array | BigInt64Array): string => {
    const name = `constant${initializer.length}`;
    initializer.push({
      name,
      dims: dims.map(BigInt),
      dataType: values instanceof Float32Array ? 1 : 7,
      rawData: new Uint8Array(values.buffer as ArrayBuffer),
    });
    return name;
  };
  const apply = (
    opType: string,
    input: string[],
    attribute: { name: string; type: number; ints: bigint[] }[] = [],
  ): string => {
    const name = `${opType}${node.length}`;
    node.push({ name, opType, input, output: [name], attribute });
    return name;
  };
  const scalar = (value: number): string => constant([], Float32Array.of(value));
  const index = (value: number): string => constant([1], BigInt64Array.of(BigInt(value)));

  let x = 'input';
  let inputs = channels;
  for (const [i, { outputs, taps, dilation = 1, staircase, skip, activation }] of layers.entries()) {
    const weights = randomValues(random, outputs * inputs * taps, 0.7 / Math.sqrt(inputs * taps)).map(
      (weight, at) => {
        if (!staircase) return weight;
        const isUpward =
          (Math.floor(at / taps) % inputs) % staircase >= Math.floor(at / (taps * inputs)) % staircase;
        return at % taps === (isUpward ? taps - 1 : 0) ? 0 : weight;
      },
    );
    const column = (mean: number): string =>
      constant(
        [outputs],
        randomValues(random, outputs, 0.1).map((value) => value + mean),
      );
    const sums = apply(
      'Conv',
      [x, constant([outputs, inputs, taps], weights), column(0)],
      [{ name: 'dilations', type: 7, ints: [BigInt(dilation)] }],
    );
    let y = apply('BatchNormalization', [sums, column(1), column(0), column(0), column(1)]);
    if (activation) y = apply(activation, [y]);
    else if (i < layers.length - 1)
      y = apply('Mul', [y, apply('Add', [apply('Mul', [y, scalar(0.25)]), scalar(0.5)])]);
    if (skip !== undefined)
      y = apply('Add', [
        y,
        apply('Slice', [x, index(skip), index(skip - (taps - 1) * dilation || 2 ** 31), index(2)]),
      ]);
    x = y;
    inputs = outputs;
  }
  const port = (name: string, count: number): object => {
    const dim = [
      { case: 'dimValue', value: 1n },
      { case: 'dimValue', value: BigInt(count) },
      { case: 'dimParam', value: `${name}Frames` },
    ];
    return {
      name,
      type: {
        value: {
          case: 'tensorType',
          value: { elemType: 1, shape: { dim: dim.map((value) => ({ value })) } },
        },
      },
    };
  };
  const graph = {
    name: 'random',
    node,
    initializer,
    input: [port('input', channels)],
    output: [port(x, inputs)],
  };
  return toBinary(
    ModelProtoSchema,
    create(ModelProtoSchema, { irVersion: 8n, opsetImport: [{ version: 17n }], graph }),
  );
}

const transposed = (values: Float32Array, columns: number): Float32Array =>
  values.map(
    (_, i) => values[(i % (values.length / columns)) * columns + Math.floor(i / (values.length / columns))],
  );

/** Frames x channels in, and frames x channels out. */
export async function runOnnx(
  model: Uint8Array,
  input: Float32Array,
  channels: number,
): Promise<Float32Array> {
  const session = await InferenceSession.create(model, { intraOpNumThreads: 1 });
  const tensor = new Tensor(transposed(input, channels), [1, channels, input.length / channels]);
  const [output] = Object.values(await session.run({ [session.inputNames[0]]: tensor }));
  await session.release();
  return transposed(output.data as Float32Array, output.dims[2]);
}

/** The rms of the difference, over the rms of `expected`. */
export function relativeError(actual: ArrayLike<number>, expected: Float32Array): number {
  if (actual.length !== expected.length)
    throw new RangeError(`${actual.length} numbers against ${expected.length}`);
  const energy = (term: (value: number, i: number) => number): number =>
    expected.reduce((sum, value, i) => sum + term(value, i) ** 2, 0);
  return Math.sqrt(energy((value, i) => value - actual[i]) / energy((value) => value));
}

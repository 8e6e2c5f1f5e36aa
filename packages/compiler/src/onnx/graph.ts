// The ONNX file format.
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fromBinary, toBinary } from '@bufbuild/protobuf';
import type { Finish } from '@sotto/client/tensor-task';
import {
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  type GraphProto,
  type ModelProto,
  ModelProtoSchema,
  type NodeProto,
  type TensorProto,
} from 'onnx-buf';
import { refuse } from '../errors.ts';
import { sizeOf, type Tensor } from './tensor.ts';

export interface Graph {
  /** Without the batch axis. An axis of any length is undefined. */
  input: { name: string; shape: (number | undefined)[] };
  /** What the server computes: the graph's output, or the input of its last node if the client runs that. */
  output: string;
  finish: Finish;
  /** The axis of a final softmax. */
  finishAxis: number;
  /** Before opset 13, a softmax takes its axis and all later ones as one. */
  isFinishFlattened: boolean;
  constants: TensorProto[];
  /** Those that the output needs, in order. */
  nodes: NodeProto[];
}

const OLDEST_OPSET = 11;
const FINISHES = new Map<string, Finish>([
  ['Softmax', 'softmax'],
  ['LogSoftmax', 'log-softmax'],
  ['Sigmoid', 'sigmoid'],
]);

export function parseModel(bytes: Uint8Array): ModelProto & { graph: GraphProto } {
  try {
    // Of a Node Buffer, `slice` would give a view and not a copy.
    const model = fromBinary(ModelProtoSchema, new Uint8Array(bytes));
    if (model.graph) return { ...model, graph: model.graph };
  } catch {}
  return refuse(
    'The model is not an ONNX file. Export it with torch.onnx.export, or with model.export(path, format="onnx") in Keras.',
  );
}

/** Reads a model together with the weights that PyTorch leaves in a file beside it. */
export async function readOnnx(path: string): Promise<Uint8Array> {
  const model = parseModel(await readFile(path));
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const tensor of model.graph.initializer) {
    if (tensor.dataLocation !== DataLocation.EXTERNAL) continue;
    const {
      location = '',
      offset = 0,
      length = Infinity,
    } = Object.fromEntries(tensor.externalData.map(({ key, value }) => [key, value]));
    if (basename(location) !== location)
      refuse(`The weights of "${tensor.name}" are not in the model's own folder.`);
    const file = files.get(location) ?? (await readFile(join(dirname(path), location)));
    files.set(location, file);
    tensor.rawData = file.subarray(Number(offset), Number(offset) + Number(length));
    tensor.dataLocation = DataLocation.DEFAULT;
    tensor.externalData = [];
  }
  return toBinary(ModelProtoSchema, model);
}

export function readConstant(tensor: TensorProto): Tensor {
  const { buffer } = tensor.rawData.slice();
  const isRaw = buffer.byteLength > 0;
  const readers: Record<number, () => Iterable<number | bigint>> = {
    [DataType.FLOAT]: () => (isRaw ? new Float32Array(buffer) : tensor.floatData),
    [DataType.DOUBLE]: () => (isRaw ? new Float64Array(buffer) : tensor.doubleData),
    [DataType.INT32]: () => (isRaw ? new Int32Array(buffer) : tensor.int32Data),
    [DataType.INT64]: () => (isRaw ? new BigInt64Array(buffer) : tensor.int64Data),
    [DataType.UINT8]: () => (isRaw ? new Uint8Array(buffer) : tensor.int32Data),
    [DataType.BOOL]: () => (isRaw ? new Uint8Array(buffer) : tensor.int32Data),
  };
  const shape = tensor.dims.map(Number);
  const items = Array.from(readers[tensor.dataType]?.() ?? [], Number);
  if (items.length !== sizeOf(shape))
    refuse(`its tensor "${tensor.name}" cannot be read; export float32 weights, not quantised ones`);
  if (items.some(Number.isNaN)) refuse(`its tensor "${tensor.name}" holds NaN, so training went wrong`);
  return { shape, items, type: tensor.dataType };
}

function readInput({ input, output, initializer }: GraphProto): Graph['input'] {
  const inputs = input.filter(({ name }) => !initializer.some((tensor) => tensor.name === name));
  if (inputs.length !== 1 || output.length !== 1) {
    refuse(
      `The network has ${inputs.length} inputs and ${output.length} outputs. Concatenate them into one of each.`,
    );
  }
  const [{ name, type }] = inputs;
  const tensor = type?.value.case === 'tensorType' ? type.value.value : undefined;
  if (tensor?.elemType !== DataType.FLOAT) {
    refuse(`The input "${name}" must be float32. Look up any embedding on the client, and export the rest.`);
  }
  const [batch = 1, ...shape] = (tensor.shape?.dim ?? []).map(({ value }) =>
    value.case === 'dimValue' ? Number(value.value) : undefined,
  );
  if (batch !== 1 || shape.length === 0) {
    refuse(
      `The first axis of the input "${name}" must be a batch, of length 1 or of any length. Export it again so.`,
    );
  }
  return { name, shape };
}

export function readGraph(bytes: Uint8Array): Graph {
  const { graph, opsetImport } = parseModel(bytes);
  const opset = Number(opsetImport.find(({ domain }) => domain === '' || domain === 'ai.onnx')?.version);
  if (!(opset >= OLDEST_OPSET))
    refuse(`The model has opset ${opset}. Export it with ${OLDEST_OPSET} or later.`);
  const input = readInput(graph);

  let output = graph.output[0].name;
  let last: NodeProto | undefined;
  for (const node of graph.node.toReversed()) {
    if (node.output[0] !== output) continue;
    if (FINISHES.has(node.opType)) last = node;
    if (last || node.opType === 'Identity') [output] = node.input;
    if (node.opType !== 'Identity') break;
  }
  const needed = new Set([output]);
  const nodes = graph.node.toReversed().filter((node) => {
    const isNeeded = node.output.some((name) => name && needed.has(name));
    if (isNeeded) for (const name of node.input) needed.add(name);
    return isNeeded;
  });
  return {
    input,
    output,
    finish: FINISHES.get(last?.opType ?? '') ?? 'none',
    finishAxis: Number(last?.attribute.find(({ name }) => name === 'axis')?.i ?? (opset < 13 ? 1 : -1)),
    isFinishFlattened: opset < 13,
    constants: graph.initializer,
    nodes: nodes.reverse(),
  };
}

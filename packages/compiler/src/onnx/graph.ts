import { fromBinary } from '@bufbuild/protobuf';
import {
  TensorProto_DataType as DataType,
  ModelProtoSchema,
  type NodeProto,
  type TensorProto,
} from 'onnx-buf';
import { CompileError } from '../network.ts';

export interface Constant {
  kind: 'constant';
  shape: number[];
  values: Float64Array;
}

export interface Graph {
  input: { name: string; channels: number };
  output: string;
  constants: Map<string, Constant>;
  nodes: NodeProto[];
}

export function readConstant(tensor: TensorProto): Constant {
  const { buffer } = tensor.rawData.slice();
  const isRaw = buffer.byteLength > 0;
  const readers: Record<number, () => Iterable<number | bigint>> = {
    [DataType.FLOAT]: () => (isRaw ? new Float32Array(buffer) : tensor.floatData),
    [DataType.INT64]: () => (isRaw ? new BigInt64Array(buffer) : tensor.int64Data),
  };
  const shape = tensor.dims.map(Number);
  const values = Float64Array.from(readers[tensor.dataType]?.() ?? [], Number);
  if (values.length !== shape.reduce((size, length) => size * length, 1)) {
    throw new CompileError(
      `The tensor "${tensor.name}" cannot be read. Export float32 weights inside the ONNX file.`,
    );
  }
  return { kind: 'constant', shape, values };
}

export function readGraph(bytes: Uint8Array): Graph {
  // Of a Node Buffer, `slice` would give a view and not a copy.
  const { graph } = fromBinary(ModelProtoSchema, new Uint8Array(bytes));
  if (!graph) throw new CompileError('The file holds no ONNX graph.');
  const constants = new Map(graph.initializer.map((tensor) => [tensor.name, readConstant(tensor)]));
  const inputs = graph.input.filter(({ name }) => !constants.has(name));
  const type = inputs[0]?.type?.value;
  const axes = type?.case === 'tensorType' ? (type.value.shape?.dim ?? []) : [];
  if (
    inputs.length !== 1 ||
    graph.output.length !== 1 ||
    axes.length !== 3 ||
    axes[1].value.case !== 'dimValue'
  ) {
    throw new CompileError(
      'The network must have one input, of shape [batch, channels, frames], and one output.',
    );
  }
  const input = { name: inputs[0].name, channels: Number(axes[1].value.value) };
  return { input, output: graph.output[0].name, constants, nodes: graph.node };
}

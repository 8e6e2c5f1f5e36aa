import { create, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  type NodeProto,
  ValueInfoProtoSchema,
} from 'onnx-buf';
import { CompileError } from '../errors.ts';
import { parseModel, readGraph } from './graph.ts';
import { sizeOf } from './tensor.ts';

/** PyTorch exports padding="same" as auto_pad, which onnxruntime refuses along with a dilation. */
function spellOutPadding({ attribute }: NodeProto): void {
  const named = (name: string): NodeProto['attribute'][number] | undefined =>
    attribute.find((candidate) => candidate.name === name);
  const [mode, kernel, dilations, strides] = ['auto_pad', 'kernel_shape', 'dilations', 'strides'].map(named);
  if (!mode || !kernel || !dilations || strides?.ints.some((stride) => stride > 1n)) return;
  if (new TextDecoder().decode(mode.s) !== 'SAME_UPPER') return;
  const totals = kernel.ints.map((size, axis) => (size - 1n) * dilations.ints[axis]);
  const ints = [...totals.map((total) => total / 2n), ...totals.map((total) => total - total / 2n)];
  attribute[attribute.indexOf(mode)] = { ...kernel, name: 'pads', type: AttributeType.INTS, ints };
}

/** What the original computes under onnxruntime, before any final softmax: rows of inputs to rows of outputs. */
export async function runOriginal(
  onnx: Uint8Array,
  shape: number[],
  rows: Float32Array,
): Promise<Float64Array> {
  const { env, InferenceSession, Tensor } = await import('onnxruntime-web');
  env.wasm.numThreads = 1;
  const { input, output } = readGraph(onnx);
  const model = parseModel(onnx);
  model.graph.output = [create(ValueInfoProtoSchema, { name: output })];
  model.graph.node.forEach(spellOutPadding);
  try {
    await using scope = new AsyncDisposableStack();
    const session = await InferenceSession.create(toBinary(ModelProtoSchema, model), { logSeverityLevel: 4 });
    scope.defer(() => session.release());
    const outputs: number[][] = [];
    for (let at = 0; at < rows.length; at += sizeOf(shape)) {
      const tensor = new Tensor(rows.slice(at, at + sizeOf(shape)), [1, ...shape]);
      outputs.push([...((await session.run({ [input.name]: tensor }))[output].data as Float32Array)]);
    }
    return new Float64Array(outputs.flat());
  } catch (cause) {
    throw new CompileError(
      `onnxruntime cannot run the original, so nothing can be checked against it: ${(cause as Error).message}`,
      { cause },
    );
  }
}

import { create, toBinary } from '@bufbuild/protobuf';
import { ModelProtoSchema, ValueInfoProtoSchema } from 'onnx-buf';
import { refuse } from '../errors.ts';
import { parseModel, readGraph } from './graph.ts';
import { sizeOf } from './tensor.ts';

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
  const session = await InferenceSession.create(toBinary(ModelProtoSchema, model), {
    logSeverityLevel: 4,
  }).catch((error) => refuse(`onnxruntime cannot load the model: ${error.message}`));
  try {
    const outputs: number[][] = [];
    for (let at = 0; at < rows.length; at += sizeOf(shape)) {
      const tensor = new Tensor(rows.slice(at, at + sizeOf(shape)), [1, ...shape]);
      outputs.push([...((await session.run({ [input.name]: tensor }))[output].data as Float32Array)]);
    }
    return new Float64Array(outputs.flat());
  } finally {
    await session.release();
  }
}

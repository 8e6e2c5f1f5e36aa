// Runs an ONNX graph with affine forms in place of numbers. What comes out is a polynomial network.
import { TensorProto_DataType as DataType } from 'onnx-buf';
import { CompileError, refuse } from '../errors.ts';
import { Circuit } from '../network/circuit.ts';
import { affine, formOf } from '../network/form.ts';
import type { Network } from '../network/network.ts';
import { type ReplaceOptions, Replacer } from '../replace/replacer.ts';
import { Call, type Operators } from './call.ts';
import { type Graph, readConstant, readGraph } from './graph.ts';
import { ACTIVATIONS } from './operators/activations.ts';
import { ARITHMETIC } from './operators/arithmetic.ts';
import { DENSE } from './operators/dense.ts';
import { SHAPES } from './operators/shapes.ts';
import { WINDOWS } from './operators/windows.ts';
import { build, fromEnd, rounded, sizeOf, type Tensor } from './tensor.ts';

export interface ImportOptions {
  /** One sample's shape, for a model that leaves some lengths open. Without it, [batch, channels, any] is a stream. */
  shape?: number[];
  /** The model's input i is gain[i] x (the network's input i) + offset[i]. */
  scaling?: { gain: number[]; offset: number[] };
  /** Without this, a node that is not polynomial is an error. */
  replace?: ReplaceOptions;
}

const OPERATORS: Operators = { ...ACTIVATIONS, ...ARITHMETIC, ...DENSE, ...SHAPES, ...WINDOWS };
const FOR_STREAMS = new Set([
  ...Object.keys({ ...ACTIVATIONS, ...ARITHMETIC, ...WINDOWS }),
  'Concat',
  'Slice',
  'Split',
]);

const WAYS_OUT: Record<string, string> = {
  Softmax: 'a softmax can only be the last node, which the client runs',
  LayerNormalization: 'it divides by a computed value; retrain with batch norm in its place',
  InstanceNormalization: 'it divides by a computed value; retrain with batch norm in its place',
  ArgMax: 'export the network without it, and pick the best score on the client',
};

function run(call: Call): Tensor[] {
  const { node, inputs } = call;
  if (!Object.hasOwn(OPERATORS, node.opType) || !['', 'ai.onnx'].includes(node.domain)) {
    refuse(
      WAYS_OUT[node.opType] ??
        'the operator is not taken (docs/compiler.md lists those that are); retrain the network without it',
    );
  }
  const lengths = new Set(inputs.flatMap((input) => input?.lostFrames ?? []));
  if (lengths.size > 0 && !FOR_STREAMS.has(node.opType))
    refuse('a stream does not take it; export the network for a fixed length');
  if (lengths.size > 1) refuse('its inputs differ in length');
  return [OPERATORS[node.opType](call)].flat().map((result) => {
    const { shape, lostFrames = [...lengths][0], type = inputs[0]?.type ?? DataType.FLOAT } = result;
    if (lostFrames !== undefined && (shape.length !== 3 || shape[0] !== 1 || shape[2] !== 1))
      refuse('its constant varies over time');
    return { shape, items: rounded(result.items, type), lostFrames, type };
  });
}

function inputOf({ input }: Graph, { shape, scaling }: ImportOptions): Tensor {
  const [channels, frames] = input.shape;
  const isStream = !shape && input.shape.length === 2 && frames === undefined;
  const lengths = shape ?? (isStream ? [channels, 1] : input.shape);
  if (!lengths.every((length) => length !== undefined))
    refuse(`The input "${input.name}" has an axis of any length. Give its shape.`);
  const tensor = build([1, ...lengths], (_, i) =>
    affine(formOf(i), scaling?.gain[i] ?? 1, scaling?.offset[i]),
  );
  return { ...tensor, type: DataType.FLOAT, lostFrames: isStream ? 0 : undefined };
}

export function importOnnx(bytes: Uint8Array, options: ImportOptions = {}): Network {
  const graph = readGraph(bytes);
  const input = inputOf(graph, options);
  const circuit = new Circuit(input.items.length);
  const replacer = new Replacer(circuit, options.replace);
  const tensors = new Map([[graph.input.name, input]]);
  const tensorOf = (name: string): Tensor =>
    tensors.get(name) ??
    readConstant(
      graph.constants.find((tensor) => tensor.name === name) ?? refuse(`"${name}" is not computed`),
    );

  for (const node of graph.nodes) {
    circuit.origin = `${node.opType} node "${node.name || node.output[0]}"`;
    try {
      const inputs = node.input.map((name) => (name ? tensorOf(name) : undefined)) as Tensor[];
      for (const [i, result] of run(new Call(node, inputs, circuit, replacer)).entries())
        tensors.set(node.output[i], result);
    } catch (cause) {
      throw new CompileError(`The ${circuit.origin} cannot be compiled: ${(cause as Error).message}.`, {
        cause,
      });
    }
  }

  const { shape, items, lostFrames } =
    tensors.get(graph.output) ?? refuse('The output does not depend on the input.');
  const isSoftmax = graph.finish.endsWith('softmax');
  const lengths = shape.slice(fromEnd(graph.finishAxis, shape.length));
  const classes = graph.isFinishFlattened ? sizeOf(lengths) : lengths[0];
  if (isSoftmax && (classes !== shape.at(-1) || classes !== sizeOf(lengths)))
    refuse(
      'The final Softmax node must work along the last axis. Transpose its input, or export the network without it.',
    );
  return {
    circuit,
    outputs: items,
    outputShape: shape[0] === 1 && shape.length > 1 ? shape.slice(1) : shape,
    contextFrames: lostFrames,
    finish: graph.finish,
    replacements: replacer.replacements,
  };
}

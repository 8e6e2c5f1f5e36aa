// Follows an ONNX graph with symbols in place of numbers, and collects the layers that it comes to.
import type { NodeProto } from 'onnx-buf';
import { CompileError, type Convolution, type Network, type Quadratic } from '../network.ts';
import { type Constant, readConstant, readGraph } from './graph.ts';

/** A quadratic in a convolution's result (none for the network's input), perhaps plus that convolution's input. */
interface Signal extends Quadratic {
  kind: 'signal';
  source?: { convolution: Convolution; input: Signal };
  skipFrames?: number;
}

/** A signal without its first `start` and last `end` frames. */
interface Window {
  kind: 'window';
  signal: Signal;
  start: number;
  end: number;
}

type Value = Constant | Signal | Window;

function refuse(reason: string): never {
  throw new CompileError(reason);
}

const filled = (length: number, value: number): Float64Array => new Float64Array(length).fill(value);

const identity = (channels: number, source?: Signal['source']): Signal => ({
  kind: 'signal',
  source,
  a: filled(channels, 0),
  b: filled(channels, 1),
  c: filled(channels, 0),
});

const isAffine = (signal: Signal): boolean =>
  signal.skipFrames === undefined && signal.a.every((a) => a === 0);
const signalOf = (value: Value): Signal =>
  value.kind === 'signal' ? value : refuse('it needs a computed input here');
const constantOf = (value: Value): Constant =>
  value?.kind === 'constant' ? value : refuse('its parameters must be constants');

/** The operands of an elementwise node, as quadratics in the same variable. */
function operands(x: Value, y: Value): [Signal, Signal] {
  const like = signalOf(x.kind === 'signal' ? x : y);
  const convert = (value: Value): Signal => {
    if (value.kind !== 'constant')
      return value.kind === 'signal' && value.source === like.source
        ? value
        : refuse('it joins two branches');
    const { shape, values } = value;
    const channels = like.a.length;
    if (values.length > 1 && (shape.at(-2) !== channels || values.length !== channels))
      refuse('its constant varies over time');
    return {
      ...identity(channels, like.source),
      b: filled(channels, 0),
      c: values.length > 1 ? values : filled(channels, values[0]),
    };
  };
  const pair: [Signal, Signal] = [convert(x), convert(y)];
  return pair.every(({ skipFrames }) => skipFrames === undefined)
    ? pair
    : refuse('only a convolution may follow a skip');
}

function add(x: Value, y: Value): Signal {
  for (const [main, other] of [
    [x, y],
    [y, x],
  ]) {
    const window = other.kind === 'signal' ? { signal: other, start: 0, end: 0 } : other;
    if (
      main.kind !== 'signal' ||
      main.skipFrames !== undefined ||
      !('signal' in window) ||
      main.source?.input !== window.signal
    )
      continue;
    const { taps, inputs, outputs } = main.source.convolution;
    if (window.start + window.end !== taps - 1 || inputs !== outputs) refuse('its two sides differ in shape');
    return { ...main, skipFrames: window.start };
  }
  const [p, q] = operands(x, y);
  const sum = (term: keyof Quadratic): Float64Array => p[term].map((value, i) => value + q[term][i]);
  return { ...p, a: sum('a'), b: sum('b'), c: sum('c') };
}

function multiply(x: Value, y: Value): Signal {
  const [p, q] = operands(x, y);
  if (p.a.some((a, i) => a * q.a[i] !== 0 || a * q.b[i] + p.b[i] * q.a[i] !== 0))
    refuse('its degree is above two');
  return {
    ...p,
    a: p.a.map((a, i) => a * q.c[i] + p.b[i] * q.b[i] + p.c[i] * q.a[i]),
    b: p.b.map((b, i) => b * q.c[i] + p.c[i] * q.b[i]),
    c: p.c.map((c, i) => c * q.c[i]),
  };
}

const attribute = (node: NodeProto, name: string): NodeProto['attribute'][number] | undefined =>
  node.attribute.find((candidate) => candidate.name === name);

function convolve(node: NodeProto, [x, kernel, bias]: Value[]): Signal {
  const integers = (name: string): number[] => attribute(node, name)?.ints.map(Number) ?? [];
  const { shape, values } = constantOf(kernel);
  const [outputs, inputs, size] = shape;
  const padding = new TextDecoder().decode(attribute(node, 'auto_pad')?.s);
  if (shape.length !== 3 || inputs !== signalOf(x).a.length)
    refuse('only ungrouped 1-D convolutions are taken');
  if (integers('pads').some(Boolean) || padding.startsWith('SAME')) refuse('padding is not taken');
  if (integers('strides').some((stride) => stride !== 1)) refuse('a stride is not taken');
  const [dilation = 1] = integers('dilations');
  const taps = (size - 1) * dilation + 1;
  const weights = new Float64Array(outputs * taps * inputs);
  for (const [at, weight] of values.entries()) {
    const row = Math.floor(at / size);
    weights[(Math.floor(row / inputs) * taps + (at % size) * dilation) * inputs + (row % inputs)] = weight;
  }
  const convolution = {
    name: node.name,
    inputs,
    outputs,
    taps,
    weights,
    bias: bias ? constantOf(bias).values : filled(outputs, 0),
  };
  return identity(outputs, { convolution, input: signalOf(x) });
}

function normalize(node: NodeProto, [x, ...parameters]: Value[]): Signal {
  const [gain, bias, mean, variance] = parameters.map((value) => constantOf(value).values);
  const epsilon = attribute(node, 'epsilon')?.f ?? 1e-5;
  const column = (values: Float64Array): Constant => ({
    kind: 'constant',
    shape: [values.length, 1],
    values,
  });
  const factor = gain.map((value, i) => value / Math.sqrt(variance[i] + epsilon));
  return add(multiply(x, column(factor)), column(bias.map((value, i) => value - factor[i] * mean[i])));
}

function slice(_node: NodeProto, [x, ...parameters]: Value[]): Window {
  const [starts, ends, axes, steps] = parameters.map((value) => value && constantOf(value).values);
  const isToEnd = ends[0] >= 2 ** 31 - 1;
  if (
    starts.length !== 1 ||
    ![2, -1].includes(axes?.[0]) ||
    (steps?.[0] ?? 1) !== 1 ||
    starts[0] < 0 ||
    !(isToEnd || ends[0] < 0)
  ) {
    refuse('a slice may only drop frames from the start and the end');
  }
  return { kind: 'window', signal: signalOf(x), start: starts[0], end: isToEnd ? 0 : -ends[0] };
}

const OPERATORS: Record<string, (node: NodeProto, inputs: Value[]) => Value> = {
  Add: (_node, [x, y]) => add(x, y),
  BatchNormalization: normalize,
  Constant: (node) => readConstant(attribute(node, 'value')?.t ?? refuse('it holds no tensor')),
  Conv: convolve,
  Mul: (_node, [x, y]) => multiply(x, y),
  Pow: (_node, [x, y]) =>
    constantOf(y).values.every((power) => power === 2) ? multiply(x, x) : refuse('only squares are taken'),
  Slice: slice,
};

/** The layers that lead to a signal that a convolution reads. */
function layersBefore(signal: Signal): Network {
  if (!signal.source) {
    const isInput = isAffine(signal) && signal.b.every((b) => b === 1) && signal.c.every((c) => c === 0);
    return isInput ? [] : refuse('The network must begin with a convolution.');
  }
  const { convolution, input } = signal.source;
  return [...layersBefore(input), { ...convolution, activation: signal, skipFrames: signal.skipFrames }];
}

export function importOnnx(bytes: Uint8Array): Network {
  const graph = readGraph(bytes);
  const values = new Map<string, Value>([
    ...graph.constants,
    [graph.input.name, identity(graph.input.channels)],
  ]);
  for (const node of graph.nodes) {
    try {
      if (!Object.hasOwn(OPERATORS, node.opType))
        refuse(`the operators taken are ${Object.keys(OPERATORS).join(', ')}`);
      values.set(
        node.output[0],
        OPERATORS[node.opType](
          node,
          node.input.map((name) => values.get(name) as Value),
        ),
      );
    } catch (error) {
      throw new CompileError(
        `The ${node.opType} node "${node.name}" cannot be compiled: ${(error as Error).message}.`,
      );
    }
  }
  const output = values.get(graph.output);
  if (output?.kind !== 'signal' || !output.source || !isAffine(output))
    refuse('The network must end with a convolution.');
  const { convolution, input } = output.source;
  const row = convolution.taps * convolution.inputs;
  const weights = convolution.weights.map((weight, i) => weight * output.b[Math.floor(i / row)]);
  const bias = convolution.bias.map((value, i) => value * output.b[i] + output.c[i]);
  return [...layersBefore(input), { ...convolution, weights, bias }];
}

// Operators that only move items about, or make constants. They cost nothing under encryption.
import { TensorProto_DataType as DataType } from 'onnx-buf';
import { refuse } from '../../errors.ts';
import { ahead } from '../../network/form.ts';
import type { Call, Operators } from '../call.ts';
import { readConstant } from '../graph.ts';
import {
  broadcast,
  build,
  fromEnd,
  itemAt,
  numbersOf,
  sizeOf,
  type Tensor,
  transpose,
  vector,
} from '../tensor.ts';

function constant(call: Call): Tensor {
  const [{ name, t, i, ints, f, floats }] = call.node.attribute;
  const kinds: Record<string, Tensor | undefined> = {
    value: t && readConstant(t),
    value_int: { ...vector([Number(i)]), shape: [] },
    value_ints: vector(ints.map(Number)),
    value_float: { shape: [], items: [f] },
    value_floats: { shape: [floats.length], items: floats },
  };
  return kinds[name] ?? refuse('it holds no numbers');
}

function reshaped({ items }: Tensor, shape: number[]): Tensor {
  if (sizeOf(shape) !== items.length)
    refuse(`it cannot give ${items.length} numbers the shape [${shape.join(', ')}]`);
  return { shape, items };
}

function reshape(call: Call): Tensor {
  const [x, target] = call.inputs;
  const shape = numbersOf(target).map((length, axis) =>
    length === 0 && !call.integer('allowzero', 0) ? x.shape[axis] : length,
  );
  return reshaped(
    x,
    shape.map((length) => (length === -1 ? Math.floor(x.items.length / -sizeOf(shape)) : length)),
  );
}

/** Along one axis, the items at the given indices. */
function select(x: Tensor, axis: number, indices: number[]): Tensor {
  if (indices.some((index) => !(index >= 0 && index < x.shape[axis])))
    refuse('an index is outside its input');
  return build(x.shape.with(axis, indices.length), (index) =>
    itemAt(x, index.with(axis, indices[index[axis]])),
  );
}

const range = (start: number, end: number, step = 1): number[] =>
  build([Math.max(Math.ceil((end - start) / step), 0)], ([i]) => start + i * step).items as number[];

function sliceStream(x: Tensor, lost: number, start: number, end: number, step: number): Tensor {
  const isToEnd = end >= 2 ** 31 - 1;
  if (step !== 1 || start < 0 || !(isToEnd || end < 0))
    refuse('a stream may only lose frames from its start and its end');
  return {
    ...x,
    items: x.items.map((item) => ahead(item, start)),
    lostFrames: lost + start - (isToEnd ? 0 : end),
  };
}

function slice(call: Call): Tensor {
  const [starts = [], ends = [], axes, steps] = [1, 2, 3, 4].map((index) => call.constant(index));
  return starts.reduce((x, start, i): Tensor => {
    const [axis, step] = [fromEnd(axes?.[i] ?? i, x.shape.length), steps?.[i] ?? 1];
    if (x.lostFrames !== undefined && axis === 2) return sliceStream(x, x.lostFrames, start, ends[i], step);
    const [length, shift] = [x.shape[axis], step < 0 ? -1 : 0];
    const from = Math.min(Math.max(fromEnd(start, length), 0), length + shift);
    const to = Math.min(Math.max(fromEnd(ends[i], length), shift), length + shift);
    return { ...select(x, axis, range(from, to, step)), lostFrames: x.lostFrames };
  }, call.inputs[0]);
}

/** The node's axis. A stream has only its channels to offer. */
function axisOf(call: Call): number {
  const axis = fromEnd(call.integer('axis', 0), call.inputs[0].shape.length);
  if (axis !== 1 && call.inputs.some((input) => input?.lostFrames !== undefined))
    refuse('in a stream it must work along the channels');
  return axis;
}

function split(call: Call): Tensor[] {
  const [[x], axis] = [call.inputs, axisOf(call)];
  const even = Math.ceil(x.shape[axis] / call.node.output.length);
  let end = 0;
  return (call.list('split', 1) ?? call.node.output.map(() => even)).map((length) => {
    end += length;
    return select(x, axis, range(end - length, Math.min(end, x.shape[axis])));
  });
}

function concatenate(call: Call): Tensor {
  const axis = axisOf(call);
  const sources = call.inputs.flatMap((x) => range(0, x.shape[axis]).map((at) => ({ x, at })));
  return build(call.inputs[0].shape.with(axis, sources.length), (index) => {
    const { x, at } = sources[index[axis]];
    return itemAt(x, index.with(axis, at));
  });
}

function gather(call: Call): Tensor {
  const [[x, indices], axis] = [call.inputs, axisOf(call)];
  const picked = select(
    x,
    axis,
    numbersOf(indices).map((index) => fromEnd(index, x.shape[axis])),
  );
  return reshaped(picked, x.shape.toSpliced(axis, 1, ...indices.shape));
}

/** Where a place outside an axis takes its item from. */
const PAD_MODES: Record<string, (place: number, length: number) => number> = {
  edge: (place, length) => Math.min(Math.max(place, 0), length - 1),
  reflect: (place, length) =>
    length - 1 - Math.abs((Math.abs(place) % Math.max(2 * length - 2, 1)) - (length - 1)),
  wrap: (place, length) => ((place % length) + length) % length,
};

function pad(call: Call): Tensor {
  const [x, amounts] = call.inputs;
  const axes = call.constant(3)?.map((axis) => fromEnd(axis, x.shape.length)) ?? [...x.shape.keys()];
  const [before, after] = [0, axes.length].map((side) =>
    x.shape.map((_, axis) => (axes.includes(axis) ? numbersOf(amounts)[side + axes.indexOf(axis)] : 0)),
  );
  const [filling, move] = [
    call.constant(2)?.[0] ?? 0,
    PAD_MODES[call.text('mode')] ?? ((place: number) => place),
  ];
  return build(
    x.shape.map((length, axis) => before[axis] + length + after[axis]),
    (index) => {
      const source = index.map((place, axis) => move(place - before[axis], x.shape[axis]));
      return source.every((place, axis) => place >= 0 && place < x.shape[axis]) ? itemAt(x, source) : filling;
    },
  );
}

export const SHAPES: Operators = {
  Concat: concatenate,
  Constant: constant,
  ConstantOfShape: (call) => {
    const tensor = call.attribute('value')?.t;
    const { items, type } = tensor ? readConstant(tensor) : { items: [0], type: DataType.FLOAT };
    return { ...build(numbersOf(call.inputs[0]), () => items[0]), type };
  },
  Expand: ({ inputs: [x, shape] }) =>
    build(broadcast([x.shape, numbersOf(shape)]), (index) => itemAt(x, index)),
  Flatten: (call) => {
    const [x] = call.inputs;
    const axis = call.integer('axis', 1);
    return reshaped(x, [sizeOf(x.shape.slice(0, axis)), sizeOf(x.shape.slice(axis))]);
  },
  Gather: gather,
  Pad: pad,
  Range: ({ inputs }) => {
    const [[start], [end], [step]] = inputs.map(numbersOf);
    return { ...vector(range(start, end, step)), type: inputs[0].type };
  },
  Reshape: reshape,
  Shape: (call) =>
    vector(call.inputs[0].shape.slice(call.integer('start', 0), call.integer('end', Infinity))),
  Slice: slice,
  Split: split,
  Squeeze: (call) => {
    const [x] = call.inputs;
    const axes = call.list('axes', 1)?.map((axis) => fromEnd(axis, x.shape.length));
    return reshaped(
      x,
      x.shape.filter((length, axis) => (axes ? !axes.includes(axis) : length !== 1)),
    );
  },
  Transpose: (call) => transpose(call.inputs[0], call.list('perm')),
  Unsqueeze: (call) => {
    const [[x], axes = []] = [call.inputs, call.list('axes', 1)];
    const sorted = axes.map((axis) => fromEnd(axis, x.shape.length + axes.length)).sort((a, b) => a - b);
    return reshaped(
      x,
      sorted.reduce((shape, axis) => shape.toSpliced(axis, 0, 1), x.shape),
    );
  },
};

import { TensorProto_DataType as DataType } from 'onnx-buf';
import { refuse } from '../errors.ts';
import type { Value } from '../network/form.ts';

/** A tensor of numbers, or of forms over the network's variables, in row-major order. */
export interface Tensor {
  shape: number[];
  items: Value[];
  /** What its numbers are rounded to. An operator that leaves it out gives the type of its first input. */
  type?: DataType;
  /**
   * Set for a stream: [1, channels, 1], whose one frame stands for every frame. It is this many frames shorter
   * than the network's input.
   */
  lostFrames?: number;
}

const MAX_ITEMS = 2 ** 22;

export const sizeOf = (shape: number[]): number => shape.reduce((size, length) => size * length, 1);

export const vector = (items: number[]): Tensor => ({ shape: [items.length], items, type: DataType.INT64 });

const ROUNDINGS: Partial<Record<DataType, (x: number) => number>> = {
  [DataType.FLOAT]: Math.fround,
  [DataType.DOUBLE]: (x) => x,
  [DataType.INT32]: (x) => x | 0,
  [DataType.INT64]: Math.trunc,
  [DataType.UINT8]: (x) => x & 255,
  [DataType.BOOL]: (x) => Number(x !== 0),
};

/** Constants as their type holds them. It matters where a length is computed: 10 x 0.7 is 7 only in float32. */
export function rounded(items: Value[], type: DataType): Value[] {
  const round = ROUNDINGS[type] ?? refuse(`it makes ${DataType[type]} numbers; export it in float32`);
  return items.every((item) => typeof item === 'number') ? items.map(round) : items;
}

export function numbersOf(tensor: Tensor): number[] {
  return tensor.items.every((item) => typeof item === 'number')
    ? tensor.items
    : refuse('it takes a computed value where only a constant will do');
}

/** Calls `make` for each index in order. The index array is reused. */
export function tabulate<T>(shape: number[], make: (index: number[], position: number) => T): T[] {
  if (sizeOf(shape) > MAX_ITEMS)
    refuse(`it makes a tensor of over ${MAX_ITEMS} numbers; make the network narrower`);
  const index = shape.map(() => 0);
  return Array.from({ length: sizeOf(shape) }, (_, position) => {
    const item = make(index, position);
    for (let axis = shape.length - 1; axis >= 0 && ++index[axis] === shape[axis]; axis--) index[axis] = 0;
    return item;
  });
}

export const build = (shape: number[], make: (index: number[], position: number) => Value): Tensor => ({
  shape,
  items: tabulate(shape, make),
});

/** The item at an index, with NumPy's broadcasting. */
export function itemAt({ shape, items }: Tensor, index: number[]): Value {
  const skipped = index.length - shape.length;
  let position = 0;
  for (let axis = 0; axis < shape.length; axis++)
    position = position * shape[axis] + (shape[axis] === 1 ? 0 : index[skipped + axis]);
  return items[position];
}

export function broadcast(shapes: number[][]): number[] {
  const rank = Math.max(...shapes.map(({ length }) => length));
  return Array.from({ length: rank }, (_, axis) => {
    const lengths = new Set(shapes.map((shape) => shape.at(axis - rank) ?? 1));
    lengths.delete(1);
    if (lengths.size > 1) refuse('its inputs differ in shape');
    return [...lengths][0] ?? 1;
  });
}

export function transpose(x: Tensor, order = x.shape.map((_, axis) => axis).reverse()): Tensor {
  const inverse = order.map((_, axis) => order.indexOf(axis));
  return build(
    order.map((axis) => x.shape[axis]),
    (index) =>
      itemAt(
        x,
        inverse.map((axis) => index[axis]),
      ),
  );
}

/** An axis or an index, which ONNX counts from the end if it is negative. */
export const fromEnd = (index: number, length: number): number => (index < 0 ? index + length : index);

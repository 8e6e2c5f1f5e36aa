// Convolutions and pooling, over any number of axes.
import { refuse } from '../../errors.ts';
import { ahead, MAX_TAPS, scaledSum, type Value } from '../../network/form.ts';
import type { Call, Operators } from '../call.ts';
import { build, numbersOf, sizeOf, type Tensor, tabulate } from '../tensor.ts';

/** In place of an offset: a place in the padding, and one past it that `ceil_mode` reaches. */
const PADDING = -1;
const BEYOND = -2;

interface Windows {
  /** The input, as planes of `area` items: one for each sample and channel. */
  items: Value[];
  area: number;
  /** The output's spatial axes. */
  shape: number[];
  /** For each place in the output and each in the kernel, an offset in a plane. */
  offsets: number[][];
  lostFrames?: number;
}

function axisOf(
  call: Call,
  length: number,
  kernel: number[],
  axis: number,
): { count: number; places: number[][] } {
  const stride = call.list('strides')?.[axis] ?? 1;
  const dilation = call.list('dilations')?.[axis] ?? 1;
  const span = (kernel[axis] - 1) * dilation + 1;
  let [before, after] = [axis, axis + kernel.length].map((side) => call.list('pads')?.[side] ?? 0);
  if (call.text('auto_pad').startsWith('SAME')) {
    const total = Math.max((Math.ceil(length / stride) - 1) * stride + span - length, 0);
    before = (call.text('auto_pad') === 'SAME_UPPER' ? Math.floor : Math.ceil)(total / 2);
    after = total - before;
  }
  const steps = (before + length + after - span) / stride;
  const count = call.integer('ceil_mode', 0)
    ? Math.min(Math.ceil(steps) + 1, Math.ceil((before + length) / stride))
    : Math.floor(steps) + 1;
  if (!(count >= 1)) refuse('its kernel is larger than its input');
  const places = tabulate([count], ([start]) =>
    tabulate([kernel[axis]], ([k]) => {
      const place = start * stride + k * dilation - before;
      if (place >= length + after) return BEYOND;
      return place < 0 || place >= length ? PADDING : place;
    }),
  );
  return { count, places };
}

/** A stream's window is the same everywhere, so it is cut from as many frames as it spans. */
function unroll(call: Call, x: Tensor, lost: number, [size]: number[]): Tensor {
  if (
    call.list('pads')?.some(Boolean) ||
    call.text('auto_pad').startsWith('SAME') ||
    (call.list('strides')?.[0] ?? 1) !== 1
  )
    refuse('a stream takes neither padding nor a stride; export the network for a fixed length');
  const lostFrames = lost + (size - 1) * (call.list('dilations')?.[0] ?? 1);
  if (lostFrames >= MAX_TAPS) refuse(`it looks more than ${MAX_TAPS} frames ahead`);
  return {
    ...build([1, x.shape[1], lostFrames - lost + 1], ([, channel, tap]) => ahead(x.items[channel], tap)),
    lostFrames,
  };
}

function windowsOf(call: Call, kernel = call.list('kernel_shape') ?? []): Windows {
  const [input] = call.inputs;
  const x = input.lostFrames === undefined ? input : unroll(call, input, input.lostFrames, kernel);
  const lengths = x.shape.slice(2);
  if (lengths.length !== kernel.length) refuse('its kernel and its input differ in rank');
  const axes = lengths.map((length, axis) => axisOf(call, length, kernel, axis));
  const shape = axes.map(({ count }) => count);
  const offsets = tabulate(shape, (index) =>
    tabulate(kernel, (k) =>
      axes.reduce((offset, { places }, axis) => {
        const place = places[index[axis]][k[axis]];
        return offset < 0 || place < 0 ? Math.min(offset, place) : offset * lengths[axis] + place;
      }, 0),
    ),
  );
  return { items: x.items, area: sizeOf(lengths), shape, offsets, lostFrames: x.lostFrames };
}

function convolve(call: Call): Tensor {
  const [x, filters] = call.inputs;
  const [outputs, fanIn, ...kernel] = filters.shape;
  const [weights, biases, groups] = [numbersOf(filters), call.constant(2), call.integer('group', 1)];
  if (x.shape[1] !== fanIn * groups) refuse(`it takes ${fanIn * groups} channels, and gets ${x.shape[1]}`);
  const { items, area, shape, offsets, lostFrames } = windowsOf(call, kernel);
  const size = fanIn * sizeOf(kernel);
  const result = build([x.shape[0], outputs, ...shape], ([sample, output], position) => {
    const first = (sample * groups + Math.floor((output * groups) / outputs)) * fanIn;
    const window: Value[] = [];
    for (let plane = first; plane < first + fanIn; plane++) {
      for (const offset of offsets[position % offsets.length])
        window.push(offset < 0 ? 0 : items[plane * area + offset]);
    }
    return call.circuit.sum(window, weights.slice(output * size, (output + 1) * size), biases?.[output]);
  });
  return { ...result, lostFrames };
}

/** `reduce` gets each window's items, and its size with the padding. */
function pool(call: Call, reduce: (groups: Value[][], sizes: number[]) => Value[]): Tensor {
  const { items, area, shape, offsets, lostFrames } = windowsOf(call);
  const planes = call.inputs[0].shape.slice(0, 2);
  const groups = tabulate([sizeOf(planes), offsets.length], ([plane, place]) =>
    offsets[place].filter((offset) => offset >= 0).map((offset) => items[plane * area + offset]),
  );
  const sizes = groups.map(
    (_, at) => offsets[at % offsets.length].filter((offset) => offset !== BEYOND).length,
  );
  return { shape: [...planes, ...shape], items: reduce(groups, sizes), lostFrames };
}

export const WINDOWS: Operators = {
  AveragePool: (call) =>
    pool(call, (groups, sizes) =>
      groups.map((group, at) =>
        scaledSum(group, 1 / (call.integer('count_include_pad', 0) ? sizes[at] : group.length)),
      ),
    ),
  Conv: convolve,
  MaxPool: (call) => pool(call, (groups) => call.replacer.maximum(groups)),
};

// What the calibration data says of a network's input.
import type { Samples } from './calibration.ts';
import { refuse } from './errors.ts';
import { columnsOf, least, most } from './network/statistics.ts';
import { sizeOf } from './onnx/tensor.ts';

const MIN_SAMPLES = 32;
const MAX_INPUTS = 16_384;
/** Of a larger set, an even selection is used for all but the range. */
const MAX_USED_SAMPLES = 2048;
const HELD_OUT_EVERY = 4;

const describe = (shape: (number | undefined)[]): string =>
  `[${shape.map((length) => length ?? 'any').join(', ')}]`;

/** One sample's shape. The data settles any lengths that the model leaves open. */
export function sampleShape(
  declared: (number | undefined)[],
  { shape: [count = 0, ...given], values }: Samples,
): number[] {
  if (count < MIN_SAMPLES)
    refuse(`The calibration data has ${count} samples along its first axis. Give at least ${MIN_SAMPLES}.`);
  const isSame =
    given.length === declared.length && given.every((length, axis) => length === (declared[axis] ?? length));
  const shape = isSame ? given : declared.map((length) => length ?? Number.NaN);
  const squeezed = (lengths: number[]): string => lengths.filter((length) => length !== 1).join();
  if (squeezed(given) !== squeezed(shape) && squeezed(given) !== squeezed([sizeOf(shape)])) {
    refuse(
      `The model takes samples of shape ${describe(declared)}, and the calibration data has ${describe(given)}. Give the inputs alone, without labels or an index, in the model's order of axes; in a table, decimals take a point.`,
    );
  }
  const size = sizeOf(shape);
  if (size > MAX_INPUTS)
    refuse(`A sample has ${size} numbers, and at most ${MAX_INPUTS} are taken. Shrink the input.`);
  if (values.length !== count * size)
    refuse(`The calibration data has ${values.length} numbers, and its shape needs ${count * size}.`);
  const fault = values.findIndex((value) => !Number.isFinite(value));
  if (fault >= 0) refuse(`Calibration sample ${Math.floor(fault / size) + 1} holds ${values[fault]}.`);
  return shape;
}

/** Rows to fit on, and rows that only the checks see. */
export function splitSamples(values: Float32Array, size: number): Record<'fitted' | 'heldOut', Float32Array> {
  const count = Math.min(values.length / size, MAX_USED_SAMPLES);
  const part = (isHeldOut: boolean): Float32Array => {
    const rows = [...Array(count).keys()]
      .filter((i) => (i % HELD_OUT_EVERY === 0) === isHeldOut)
      .map((i) => Math.floor((i * values.length) / size / count));
    return new Float32Array(rows.length * size).map(
      (_, at) => values[rows[Math.floor(at / size)] * size + (at % size)],
    );
  };
  return { fitted: part(false), heldOut: part(true) };
}

export type Range = Record<'low' | 'high', number[]>;

/**
 * The range that each input may have: its own, and half as much again on each side, but little past that of all
 * inputs. Inputs that are mostly at rest, such as edge pixels and rare words, show too little and share a range.
 */
export function calibratedRange(values: Float32Array, size: number, stated?: [number, number]): Range {
  const seen = columnsOf(values, size).map((column) => {
    const [low, high] = [least(column), most(column)];
    const resting = Math.max(...[low, high].map((end) => column.filter((value) => value === end).length));
    return { low, high, isSparse: resting > column.length / 2 };
  });
  const union = (ranges: typeof seen): Record<'low' | 'high', number> => ({
    low: Math.min(...ranges.map(({ low }) => low)),
    high: Math.max(...ranges.map(({ high }) => high)),
  });
  if (seen.every(({ low, high }) => low === high))
    refuse('The calibration samples are all the same. Give typical inputs.');
  const [all, sparse] = [union(seen), union(seen.filter(({ isSparse }) => isSparse))];
  if (stated) {
    const [low, high] = stated;
    if (!(Math.fround(low) <= all.low && all.high <= Math.fround(high)))
      refuse(`The calibration data runs from ${all.low} to ${all.high}, outside the stated range.`);
    return { low: seen.map(() => low), high: seen.map(() => high) };
  }
  const slack = (all.high - all.low) / 10;
  const ranges = seen.map((own) => {
    const { low, high } = own.isSparse ? sparse : own;
    const margin = (high - low) / 2 || slack;
    return { low: Math.max(low - margin, all.low - slack), high: Math.min(high + margin, all.high + slack) };
  });
  return { low: ranges.map(({ low }) => low), high: ranges.map(({ high }) => high) };
}

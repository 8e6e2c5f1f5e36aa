// What a client does before and after a network of fixed shape. The compiler's checks run the same code.
import { framesPerBlock, type Manifest, type Plan } from '@sotto/dpn-core';
import * as z from 'zod/mini';
import { SottoError } from '../errors.ts';

const shape = z.array(z.int().check(z.positive()));
const numbers = z.array(z.number());

const taskSchema = z.object({
  kind: z.string(),
  /** The plan gets each input's range, from low to high, as -1 to 1. */
  input: z.object({ shape, low: numbers, high: numbers }),
  /** An output is offset + gain x the plan's, which is first rounded to a multiple of the step. */
  output: z.object({ shape, offset: numbers, gain: numbers, step: z.number().check(z.positive()) }),
  /** The network's last node, along the last axis. */
  finish: z.enum(['none', 'softmax', 'log-softmax', 'sigmoid']),
});

export type TensorTask = z.infer<typeof taskSchema>;
export type Finish = TensorTask['finish'];

/** Takes a task of any kind that has these fields, so that other kinds can build on this one. */
export function tensorTaskOf({ name, task, plan }: Manifest): TensorTask {
  const parsed = taskSchema.safeParse(task).data;
  const fits = (channels: number, lengths: number[], ...lists: number[][]): boolean =>
    lengths.reduce((size, length) => size * length, 1) === channels &&
    lists.every(({ length }) => length === channels);
  if (
    parsed &&
    plan.contextFrames === 0 &&
    fits(plan.input.channels, parsed.input.shape, parsed.input.low, parsed.input.high) &&
    fits(plan.output.channels, parsed.output.shape, parsed.output.offset, parsed.output.gain)
  )
    return parsed;
  throw new SottoError('model-damaged', `The model "${name}" does not describe a network of fixed shape.`);
}

/** An input is offset + gain x the plan's. */
export const inputScaling = ({ low, high }: TensorTask['input']): Record<'gain' | 'offset', number[]> => ({
  gain: low.map((least, i) => (high[i] - least) / 2),
  offset: low.map((least, i) => (high[i] + least) / 2),
});

/** Rows of inputs as the plan takes them. The error never shows a value. */
export function normalizeInputs(input: TensorTask['input'], rows: ArrayLike<number>): Float32Array {
  const { gain, offset } = inputScaling(input);
  return Float32Array.from(rows, (value, at) => {
    const i = at % gain.length;
    const normal = (value - offset[i]) / gain[i];
    // The slack is for a value at the very end of its range, held in 32 bits.
    if (typeof value === 'number' && Math.abs(normal) <= 1 + 1e-6) return Math.min(Math.max(normal, -1), 1);
    const [low, high] = [input.low[i], input.high[i]].map((end) => Number(end.toPrecision(6)));
    throw new SottoError(
      'bad-input',
      `Number ${i} of the input is not within ${low} to ${high}, the range that the model was calibrated for. Scale it as the calibration data was.`,
    );
  });
}

/** With the sample in every frame, a rotation wraps around within it. */
export function copyIntoFrames(plan: Plan, sample: Float32Array): Float32Array {
  const block = new Float32Array(framesPerBlock(plan) * sample.length);
  for (let at = 0; at < block.length; at += sample.length) block.set(sample, at);
  return block;
}

/** The copies have independent noise, so their mean has less. It is still a raw decryption. */
export function meanOfFrames({ output: { channels } }: Plan, frames: Float32Array): Float64Array {
  const mean = new Float64Array(channels);
  for (let i = 0; i < frames.length; i++) mean[i % channels] += (frames[i] * channels) / frames.length;
  return mean;
}

/** Rows of the plan's outputs as the network's, rounded well above the noise, which can give the key away. */
export function decodeOutputs(
  { offset, gain, step }: TensorTask['output'],
  rows: Float64Array,
): Float64Array {
  return rows.map(
    (value, at) => offset[at % gain.length] + gain[at % gain.length] * step * Math.round(value / step),
  );
}

function finishRow(finish: Finish, row: Float64Array): Float64Array {
  if (finish === 'none') return row;
  if (finish === 'sigmoid') return row.map((score) => 1 / (1 + Math.exp(-score)));
  const best = row.reduce((a, b) => Math.max(a, b));
  const logTotal = best + Math.log(row.reduce((sum, score) => sum + Math.exp(score - best), 0));
  return row.map((score) => (finish === 'softmax' ? Math.exp(score - logTotal) : score - logTotal));
}

/** A decrypted block as the network's output, with its last node applied. */
export function readOutputs({ output, finish }: TensorTask, plan: Plan, frames: Float32Array): Float32Array {
  const scores = decodeOutputs(output, meanOfFrames(plan, frames));
  const width = output.shape.at(-1) ?? 1;
  const outputs = new Float32Array(scores.length);
  for (let at = 0; at < scores.length; at += width)
    outputs.set(finishRow(finish, scores.subarray(at, at + width)), at);
  return outputs;
}

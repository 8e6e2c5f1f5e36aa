import { slotCount } from '@sotto/he-codec';
import { framesPerBlock, hopFrames, type Plan, presetOf } from './plan.ts';

/** Lays a block (frames x input channels) out as the slots of the input ciphertexts. */
export function packBlock(plan: Plan, block: ArrayLike<number>): Float64Array[] {
  const { channels, ciphertexts, limit } = plan.input;
  const frames = framesPerBlock(plan);
  if (block.length !== frames * channels) {
    throw new RangeError(
      `A block has ${frames} frames of ${channels} numbers, and this one has ${block.length} numbers.`,
    );
  }
  const slots = Array.from({ length: ciphertexts }, () => new Float64Array(slotCount(presetOf(plan))));
  for (let frame = 0; frame < frames; frame++) {
    for (let channel = 0; channel < channels; channel++) {
      const value = block[frame * channels + channel];
      if (!(Math.abs(value) <= limit))
        throw new RangeError(`The model takes numbers from -${limit} to ${limit} only.`);
      slots[Math.floor(channel / plan.period)][frame * plan.period + (channel % plan.period)] = value;
    }
  }
  return slots;
}

/** The valid frames (hop x output channels) in the slots of the output ciphertexts. */
export function unpackBlock(plan: Plan, slots: ArrayLike<number>[]): Float32Array {
  const { channels } = plan.output;
  return Float32Array.from({ length: hopFrames(plan) * channels }, (_, i) => {
    const channel = i % channels;
    return slots[Math.floor(channel / plan.period)][
      Math.floor(i / channels) * plan.period + (channel % plan.period)
    ];
  });
}

/**
 * A coefficient that wraps the modulus adds a wave of height modulus / scale to every slot, and the planner
 * keeps the limit well below that. So the range shows a ruined block, and no channel is spent on a marker.
 */
export const isRuined = (plan: Plan, outputs: Float32Array): boolean =>
  outputs.some((value) => !(Math.abs(value) <= plan.output.limit));

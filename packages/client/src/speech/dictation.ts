import { framesPerBlock, hopFrames, type Manifest, presetOf } from '@sotto/dpn-core';
import { keyBytes, replyBytes, requestBytes } from '@sotto/he-codec';
import { FEATURE_COUNT, FEATURE_KIND, FRAME_SECONDS, SCORES_PER_FRAME } from '@sotto/speech';
import * as z from 'zod/mini';
import { SottoError } from '../errors.ts';
import type { ModelInfo } from './types.ts';

export const FILES = { codebook: 'codebook.bin', language: 'language.bin', text: 'punctuation.onnx' };

const taskSchema = z.object({
  kind: z.literal('dictation'),
  features: z.literal(FEATURE_KIND),
  /** The network's output t describes its input frame t + delayFrames. */
  delayFrames: z.int().check(z.gte(0)),
});

/** How a recording is cut into blocks. */
export interface Framing {
  blockFrames: number;
  hopFrames: number;
  delayFrames: number;
}

export function framingOf({ task, plan }: Manifest): Framing {
  const delayFrames = taskSchema.safeParse(task).data?.delayFrames ?? Infinity;
  if (
    delayFrames > plan.contextFrames ||
    plan.input.channels !== FEATURE_COUNT ||
    plan.output.channels !== SCORES_PER_FRAME
  ) {
    throw new SottoError(
      'model-damaged',
      'This is not a speech model that this release of Sotto can use. Choose another model.',
    );
  }
  return { blockFrames: framesPerBlock(plan), hopFrames: hopFrames(plan), delayFrames };
}

export const infoOf = ({ name, plan }: Manifest): ModelInfo => ({
  name,
  hopSeconds: hopFrames(plan) * FRAME_SECONDS,
  requestBytes: requestBytes(presetOf(plan), plan.input),
  replyBytes: replyBytes(presetOf(plan), plan.output),
  keyBytes: keyBytes(presetOf(plan)),
});

/** Whole milliseconds, so that times print without a tail of digits. */
export const secondsOf = (frames: number): number => Math.round(frames * FRAME_SECONDS * 1000) / 1000;

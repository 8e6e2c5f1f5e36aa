// What a speech model asks of the client: a front end before the network, and a read-out after it.
import { framesPerBlock, hopFrames, type Manifest, presetOf } from '@sotto/dpn-core';
import { keyBytes, replyBytes, requestBytes } from '@sotto/he-codec';
import {
  FEATURE_KIND,
  FRAME_SECONDS,
  FRONT_ENDS,
  type FrontEnd,
  NON_WORDS,
  PHONES,
  PRIMING_FRAMES,
  SCORES_PER_FRAME,
  WAVEFORM_KIND,
} from '@sotto/speech';
import * as z from 'zod/mini';
import { SottoError } from '../errors.ts';
import type { ModelInfo } from './types.ts';

export const FILES = {
  codebook: 'codebook.bin',
  language: 'language.bin',
  rescorer: 'rescorer.bin',
  text: 'punctuation.onnx',
};

const between = (least: number, most: number): z.ZodMiniNumber => z.number().check(z.gte(least), z.lte(most));

const input = {
  features: z.enum([FEATURE_KIND, WAVEFORM_KIND]),
  /** The network's output t describes its input frame t + delayFrames. */
  delayFrames: z.int().check(z.gte(0)),
};

const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('dictation'), ...input }),
  z.object({
    kind: z.literal('commands'),
    ...input,
    vocabulary: z.array(z.string()).check(z.minLength(1)),
    returns: z.enum(['phones', 'words']),
    /** The least confidence at which a command of the vocabulary is accepted. */
    threshold: between(0, 1),
    /** For phones: how the decoder differs from dictation's. */
    search: z.optional(
      z.object({
        acousticScale: between(0.1, 2),
        phraseWordCost: between(0, 10),
        silenceBonus: between(0, 5),
      }),
    ),
  }),
]);

export type Task = z.infer<typeof taskSchema>;
export type CommandTask = Task & { kind: 'commands' };

/** The names of the network's outputs, if they are words and not a codebook's scores. */
export const wordOutputs = (task: Task): string[] | undefined =>
  task.kind === 'commands' && task.returns === 'words' ? [...NON_WORDS, ...task.vocabulary] : undefined;

export function readOutFiles(manifest: Manifest): string[] {
  if (wordOutputs(taskOf(manifest))) return [];
  return [FILES.codebook, FILES.language, ...(FILES.rescorer in manifest.files ? [FILES.rescorer] : [])];
}

export function taskOf({ task: given, plan }: Manifest): Task {
  const task = taskSchema.safeParse(given).data;
  if (
    !task ||
    task.delayFrames > plan.contextFrames ||
    plan.input.channels !== FRONT_ENDS[task.features].channels ||
    plan.output.channels !== (wordOutputs(task)?.length ?? SCORES_PER_FRAME)
  ) {
    throw new SottoError(
      'model-damaged',
      'This is not a speech model that this release of Sotto can use. Choose another model.',
    );
  }
  return task;
}

/** How a recording becomes frames, and is cut into blocks. */
export interface Framing {
  frontEnd: FrontEnd;
  channels: number;
  blockFrames: number;
  hopFrames: number;
  delayFrames: number;
  /** Never more than the first block needs. */
  primingFrames: number;
}

export function framingOf(manifest: Manifest): Framing {
  const { plan } = manifest;
  const { kind, features, delayFrames } = taskOf(manifest);
  return {
    frontEnd: features,
    channels: plan.input.channels,
    blockFrames: framesPerBlock(plan),
    hopFrames: hopFrames(plan),
    delayFrames,
    primingFrames: kind === 'dictation' ? Math.min(PRIMING_FRAMES, framesPerBlock(plan) - delayFrames) : 0,
  };
}

export function infoOf(manifest: Manifest): ModelInfo {
  const [{ name, plan }, task] = [manifest, taskOf(manifest)];
  return {
    name,
    sends: task.features === WAVEFORM_KIND ? 'waveform' : 'features',
    returns: wordOutputs(task) ? 'words' : 'phones',
    outputs: wordOutputs(task) ?? [...PHONES],
    commands: task.kind === 'commands' ? task.vocabulary : undefined,
    hopSeconds: hopFrames(plan) * FRAME_SECONDS,
    requestBytes: requestBytes(presetOf(plan), plan.input),
    replyBytes: replyBytes(presetOf(plan), plan.output),
    keyBytes: keyBytes(presetOf(plan)),
  };
}

// A plan is a polynomial network laid out on ciphertexts. It speaks of the integers that CKKS computes on:
// the planner has folded every scale into the weights, so that an engine has nothing left to decide.
import { canConjugate, PRESETS, type Preset, presetNamed, slotCount, topLevel } from '@sotto/he-codec';
import * as z from 'zod/mini';

const integer = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));
const positive = z.number().check(z.positive());

export const MAX_CIPHERTEXTS = 256;
/** With more, one engine's weights would not fit WebAssembly's memory. */
export const MAX_WEIGHTS = 16_000_000;
const index = integer(0, MAX_CIPHERTEXTS - 1);

const portSchema = z.object({
  /** Channel c of frame t is in slot t x period + c mod period of ciphertext floor(c / period). */
  channels: integer(1, 65_536),
  ciphertexts: integer(1, MAX_CIPHERTEXTS),
  /** How many primes the ciphertexts have. */
  level: integer(1, 32),
  /** A slot holds its value times this. */
  scale: positive,
  /** No sound value is larger. Past it, an input is refused, and an output shows a ruined block. */
  limit: positive,
});

/**
 * With rot(x, r)[i] = x[i + r], a layer turns the ciphertexts x into
 *   z[o] = bias[o] + (sum over g < giantSteps of rot(sum over i, b of w[o][g][i][b] rot(x[i], babySteps[b]), g)) / D,
 * where D is the product of the primes between its level and the next. The last layer's z is the reply.
 */
const layerSchema = z.object({
  level: integer(2, 32),
  babySteps: z.array(integer(0, 8191)).check(z.minLength(1), z.maxLength(1024)),
  giantSteps: integer(1, 64),
  outputs: integer(1, MAX_CIPHERTEXTS),
  /** The next layer's ciphertexts: each is z[a] z[b], or rot(x[input], step), or their sum. */
  next: z
    .array(
      z.object({
        product: z.optional(z.tuple([index, index])),
        carry: z.optional(z.object({ input: index, step: integer(0, 8191) })),
      }),
    )
    .check(z.maxLength(MAX_CIPHERTEXTS)),
});

const planFields = z.object({
  preset: z
    .string()
    .check(z.refine((name) => PRESETS.some((preset) => preset.name === name), 'is not a built-in preset')),
  /** The slots of one frame. Weights repeat with this period. */
  period: integer(8, 1024),
  /** Output frame t reads the input frames from t to t + contextFrames, so the last ones of a block mean nothing. */
  contextFrames: integer(0, 2047),
  input: portSchema,
  layers: z.array(layerSchema).check(z.minLength(1), z.maxLength(32)),
  output: portSchema,
});

export type Port = z.infer<typeof portSchema>;
export type Layer = z.infer<typeof layerSchema>;
export type Plan = z.infer<typeof planFields>;

export const planSchema = planFields.check((context) => {
  const message = context.issues.length === 0 ? findFault(context.value) : undefined;
  if (message) context.issues.push({ code: 'custom', message, input: context.value });
});

export const presetOf = (plan: Plan): Preset => presetNamed(plan.preset);

export const framesPerBlock = (plan: Plan): number => slotCount(presetOf(plan)) / plan.period;

/** How many frames of a block's output are valid, and so how far the next block starts after it. */
export const hopFrames = (plan: Plan): number => framesPerBlock(plan) - plan.contextFrames;

/**
 * Whether outputs 2k and 2k + 1 may be computed together, as the real and imaginary parts of one ciphertext.
 * They part as z[2k] and i z[2k + 1], so they must go into squares, where i only changes a sign.
 * Their diagonals are rounded by `encodePair`. Past this period, runs of one weight are too short for the kernels.
 */
export const isPaired = (preset: Preset, period: number, { outputs, next }: Layer): boolean =>
  canConjugate(preset) &&
  period <= preset.degree / 16 &&
  outputs % 2 === 0 &&
  next.length > 0 &&
  next.every(({ product }) => product?.[0] === product?.[1]);

/** A layer, with what follows from its place in the plan. */
export interface Stage extends Layer {
  inputs: number;
  nextLevel: number;
  isPaired: boolean;
  /** D in the layer's formula. */
  divisor: number;
  /** Where w[output][giant][input][baby] and bias[output] start in the weights, at `period` numbers each. */
  weightsAt: number;
  biasesAt: number;
  end: number;
}

export function stagesOf(plan: Plan): Stage[] {
  let end = 0;
  return plan.layers.map((layer, i) => {
    const inputs = i === 0 ? plan.input.ciphertexts : plan.layers[i - 1].next.length;
    const nextLevel = (plan.layers[i + 1] ?? plan.output).level;
    const divisor = presetOf(plan)
      .primes.slice(nextLevel, layer.level)
      .reduce((product, prime) => product * prime, 1);
    const weightsAt = end;
    const biasesAt =
      weightsAt + layer.outputs * layer.giantSteps * inputs * layer.babySteps.length * plan.period;
    end = biasesAt + layer.outputs * plan.period;
    const paired = isPaired(presetOf(plan), plan.period, layer);
    return { ...layer, inputs, nextLevel, isPaired: paired, divisor, weightsAt, biasesAt, end };
  });
}

export const weightCount = (plan: Plan): number => stagesOf(plan)[plan.layers.length - 1].end;

function findFault(plan: Plan): string | undefined {
  const preset = presetOf(plan);
  if (!Number.isInteger(Math.log2(plan.period))) return 'the period is not a power of two';
  if (hopFrames(plan) < 1) return 'the context is as long as a block';
  if (plan.input.level > topLevel(preset) || plan.input.level !== plan.layers[0].level)
    return 'the input is at the wrong level';
  if ([plan.input, plan.output].some((port) => Math.ceil(port.channels / plan.period) !== port.ciphertexts)) {
    return 'the channels do not match their ciphertexts';
  }
  if (weightCount(plan) > MAX_WEIGHTS) return `it has more than ${MAX_WEIGHTS} weights`;
  for (const [i, stage] of stagesOf(plan).entries()) {
    const isLast = i === plan.layers.length - 1;
    const isSound = ({ product, carry }: Layer['next'][number]): boolean =>
      (product ?? carry) !== undefined &&
      (product ?? []).every((output) => output < stage.outputs) &&
      (!carry || (carry.input < stage.inputs && stage.level < topLevel(preset)));
    if (stage.nextLevel >= stage.level) return `layer ${i} uses up no prime`;
    if (
      isLast ? stage.next.length > 0 || stage.outputs !== plan.output.ciphertexts : stage.next.length === 0
    ) {
      return `layer ${i} does not lead to the output`;
    }
    if (!stage.next.every(isSound)) return `layer ${i} passes on a value that it does not have`;
  }
  return undefined;
}

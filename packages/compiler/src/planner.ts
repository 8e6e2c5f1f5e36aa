import {
  decodeDiagonal,
  encodeDiagonal,
  type Layer,
  type Plan,
  planSchema,
  type Stage,
  stagesOf,
  weightCount,
} from '@sotto/dpn-core';
import { type Preset, topLevel } from '@sotto/he-codec';
import { forEachWeight, splitDistances } from './layout.ts';
import { CompileError, type Network, type NetworkLayer, traceNetwork } from './network.ts';
import { balancedScale, type Coding, chooseCodings, momentsOf } from './scales.ts';

export interface PlanOptions {
  preset: Preset;
  period: number;
  /** Typical input, as frames x channels. */
  calibration: ArrayLike<number>;
  /** Bounds on the size of any input and of any sound output. */
  inputLimit: number;
  outputLimit: number;
}

export interface Planned {
  plan: Plan;
  weights: Int32Array;
  /**
   * The plan's output frame t is the network's frame t + leadFrames. Rotations only look ahead, so a kernel
   * that is no staircase costs one frame.
   */
  leadFrames: number;
}

export function planNetwork(
  network: Network,
  { preset, period, calibration, inputLimit, outputLimit }: PlanOptions,
): Planned {
  const inputLevel = network.length + 1;
  if (inputLevel > topLevel(preset)) {
    throw new CompileError(
      `The network has ${network.length} linear layers, and ${preset.name} allows ${topLevel(preset) - 1}. Retrain it with fewer.`,
    );
  }
  const ciphertexts = (channels: number): number => Math.ceil(channels / period);
  const leads: number[] = [];
  const layers = network.map((layer, i): Layer => {
    const distances = new Set<number>();
    forEachWeight(layer, period, (_weight, _output, _input, distance) => distances.add(distance));
    const lead = Math.min(...distances) < 0 ? 1 : 0;
    leads.push(lead);
    const outputs = ciphertexts(layer.outputs);
    const next = Array.from(
      { length: layer.activation ? outputs : 0 },
      (_, output): Layer['next'][number] => ({
        product: [output, output],
        carry:
          layer.skipFrames === undefined
            ? undefined
            : { input: output, step: (layer.skipFrames + lead) * period },
      }),
    );
    const shifted = [...distances].map((distance) => distance + lead * period);
    return splitDistances(preset, shifted, ciphertexts(layer.inputs), {
      level: inputLevel - i,
      outputs,
      next,
    });
  });

  const traces = traceNetwork(network, calibration);
  const scale = balancedScale(network, traces, preset.degree, period, preset.primes[1]);
  const inputRms = Math.sqrt(traces[0].x.reduce((sum, value) => sum + value ** 2, 0) / traces[0].x.length);
  const inputScale = scale ** 2 / inputRms;
  // The largest sound output fills half of the last prime, and a wrapped one then lands well outside the limit.
  const outputScale = preset.primes[0] / (2 * outputLimit);
  const port = (channels: number): { channels: number; ciphertexts: number } => ({
    channels,
    ciphertexts: ciphertexts(channels),
  });
  const leadFrames = leads.reduce((sum, lead) => sum + lead, 0);
  const parsed = planSchema.safeParse({
    preset: preset.name,
    period,
    contextFrames: network.reduce((sum, { taps }) => sum + taps - 1, leadFrames),
    input: { ...port(network[0].inputs), level: inputLevel, scale: inputScale, limit: inputLimit },
    layers,
    output: {
      ...port(network[network.length - 1].outputs),
      level: 1,
      scale: outputScale,
      limit: outputLimit,
    },
  });
  if (!parsed.success)
    throw new CompileError(`The network does not fit ${preset.name}: ${parsed.error.issues[0].message}.`);

  const plan = parsed.data;
  const weights = new Int32Array(weightCount(plan));
  const codings = chooseCodings(network, traces, scale, inputScale, outputScale);
  for (const [i, stage] of stagesOf(plan).entries()) {
    const { mean } = momentsOf(traces[i].x, network[i].inputs);
    const encoded = encodeLayer(network[i], stage, period, leads[i], codings[i], mean);
    if (!encoded.every((value) => Math.abs(value) < 2 ** 28))
      throw new CompileError(`The weights of "${network[i].name}" are too large to encode.`);
    weights.set(encoded, stage.weightsAt);
  }
  return { plan, weights, leadFrames };
}

/** A stage's diagonals and biases. The biases make up for what rounding the weights does to the mean input. */
function encodeLayer(
  layer: NetworkLayer,
  stage: Stage,
  period: number,
  lead: number,
  { x, z }: { x: Coding; z: Coding },
  mean: Float64Array,
): Float64Array {
  const { giantSteps, babySteps, inputs, divisor } = stage;
  const slots = new Float64Array(stage.end - stage.weightsAt);
  const biases = slots.subarray(stage.biasesAt - stage.weightsAt);
  biases.set(layer.bias.map((bias, output) => z.gain[output] * (bias - z.offset[output])));
  const babyOf = new Map(babySteps.map((step, baby) => [step, baby]));
  forEachWeight(layer, period, (weight, output, input, distance) => {
    const giant = (distance + lead * period) % giantSteps;
    const baby = babyOf.get(distance + lead * period - giant) as number;
    const row = Math.floor(output / period) * giantSteps + giant;
    const diagonal = (row * inputs + Math.floor(input / period)) * babySteps.length + baby;
    slots[diagonal * period + ((output + giant) % period)] =
      (weight * z.gain[output] * divisor) / x.gain[input];
    biases[output] += weight * z.gain[output] * mean[input];
  });

  const encoded = new Float64Array(slots.length);
  for (let at = 0; at < slots.length; at += period) {
    const coefficients = encodeDiagonal(slots.subarray(at, at + period));
    encoded.set(coefficients, at);
    if (at >= slots.length - biases.length) continue;
    const diagonal = at / period;
    const row = Math.floor(diagonal / (inputs * babySteps.length));
    const firstInput = (Math.floor(diagonal / babySteps.length) % inputs) * period;
    for (const [place, rounded] of decodeDiagonal(coefficients).entries()) {
      const input = firstInput + ((place + babySteps[diagonal % babySteps.length]) % period);
      const output = Math.floor(row / giantSteps) * period + ((place - (row % giantSteps)) & (period - 1));
      if (input < layer.inputs)
        biases[output] -= (rounded * x.gain[input] * (mean[input] - x.offset[input])) / divisor;
    }
  }
  return encoded;
}

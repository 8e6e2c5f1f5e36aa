// A network of fixed shape, from ONNX to a plan that has been checked under encryption.
import { decodeOutputs, inputScaling, normalizeInputs, type TensorTask } from '@sotto/client/tensor-task';
import { isRuined, type Plan } from '@sotto/dpn-core';
import { canConjugate, keyBytes, PRESETS, type Preset, replyBytes, requestBytes } from '@sotto/he-codec';
import type { Samples } from './calibration.ts';
import { type Candidate, candidatesOf, type Data, importEach, type Tolerance } from './candidates.ts';
import { compare, type Difference } from './compare.ts';
import { CompileError, percent, refuse } from './errors.ts';
import { affine } from './network/form.ts';
import { depthOf, type Network, type Replacement } from './network/network.ts';
import { columnsOf, momentsOf, most, rms } from './network/statistics.ts';
import { runNetwork } from './network/trace.ts';
import { readGraph } from './onnx/graph.ts';
import { importOnnx } from './onnx/import.ts';
import { runOriginal } from './onnx/oracle.ts';
import { sizeOf } from './onnx/tensor.ts';
import { planNetwork } from './plan/planner.ts';
import { METHODS, type Method } from './replace/replacer.ts';
import { calibratedRange, sampleShape, splitSamples } from './samples.ts';
import { runEncrypted } from './trial.ts';

export interface CompileOptions {
  calibration: Samples;
  /** The range of every input, if it is known. Default: from the calibration data. */
  range?: [low: number, high: number];
  /** Default: whichever measures best. */
  activations?: Method;
  /** Default: the smallest that is deep and precise enough. */
  preset?: Preset;
  /** The outputs are class scores. Default: only if the network ends in a softmax or a sigmoid. */
  classifier?: boolean;
  /** The largest relative error. Default: 0.1, or 0.3 for a classifier. */
  maxError?: number;
  /** For a classifier, the share of samples whose class the replacements may change. Default: 0.03. */
  maxChanged?: number;
  /** How many samples to run under encryption. Default: from 8 to 64, for about a second of the server's work. */
  trials?: number;
}

export interface Report {
  preset: string;
  layers: number;
  period: number;
  replacements: Replacement[];
  finish: TensorTask['finish'];
  isClassifier: boolean;
  keyBytes: number;
  requestBytes: number;
  replyBytes: number;
  serverMs: number;
  /** Against onnxruntime, on samples that nothing was fitted to: in floating point, and as a client gets them. */
  polynomial: Difference;
  encrypted: Difference;
}

export interface Compiled {
  plan: Plan;
  weights: Int32Array;
  task: TensorTask;
  report: Report;
  /** What the plan computes, from normalised inputs to the original's outputs. */
  network: Network;
}

const TRIAL_MILLISECONDS = 1000;
/** An output may be this many times further from its mean than any in the calibration data. */
const OUTPUT_HEADROOM = 4;
/** Outputs are rounded to the next power of two above this many standard deviations of their noise. */
const ROUNDING_DEVIATIONS = 6;

async function build(
  { network, difference }: Candidate,
  preset: Preset,
  data: Data,
  input: TensorTask['input'],
  tolerance: Tolerance,
  trials?: number,
): Promise<Compiled> {
  // The plan's outputs are standardised, so that one scale suits them all.
  const columns = columnsOf(runNetwork(network, data.fitted.inputs), network.outputs.length);
  const moments = columns.map(momentsOf);
  const offset = moments.map(({ mean }) => mean);
  const leastGain = rms(moments.map(({ deviation }) => deviation)) / 1000;
  const gain = moments.map(({ deviation }) => Math.max(deviation, leastGain));
  const furthest = most(
    new Float64Array(columns.map((column, i) => most(column.map((y) => Math.abs(y - offset[i]))) / gain[i])),
  );
  const planned = planNetwork(
    { ...network, outputs: network.outputs.map((y, i) => affine(y, 1 / gain[i], -offset[i] / gain[i])) },
    { preset, calibration: data.fitted.inputs, inputLimit: 1, outputLimit: OUTPUT_HEADROOM * furthest },
  );
  const { plan, weights } = planned;

  const count = trials ?? Math.min(Math.max(Math.round(TRIAL_MILLISECONDS / planned.milliseconds), 8), 64);
  const trial = await runEncrypted(planned, data.heldOut.inputs.subarray(0, count * plan.input.channels));
  const step = 2 ** Math.ceil(Math.log2(ROUNDING_DEVIATIONS * trial.noise));
  const task: TensorTask = {
    kind: 'tensor',
    input,
    output: { shape: network.outputShape, offset, gain, step },
    finish: network.finish,
  };
  const outputs = decodeOutputs(task.output, trial.outputs);
  const encrypted = compare(outputs, data.heldOut.outputs, network);
  const noise = compare(outputs, runNetwork(network, data.heldOut.inputs), network).error;
  if (
    isRuined(plan, new Float32Array(trial.outputs)) ||
    !(noise <= tolerance.noise && Math.hypot(noise, difference.error) <= tolerance.error)
  ) {
    const last = network.circuit.variables.at(-1)?.origin;
    refuse(
      `Under ${preset.name}, the noise of the ${depthOf(network)} layers up to the ${last} moves the outputs by ${percent(noise)}, which is too much. Retrain with fewer layers or with batch norm, or allow it with --max-error.`,
    );
  }
  const report = {
    preset: preset.name,
    layers: plan.layers.length,
    period: plan.period,
    replacements: network.replacements,
    finish: network.finish,
    isClassifier: tolerance.changed < 1,
    keyBytes: keyBytes(preset),
    requestBytes: requestBytes(preset, plan.input),
    replyBytes: replyBytes(preset, plan.output),
    serverMs: trial.serverMs,
    polynomial: difference,
    encrypted,
  };
  return { plan, weights, task, report, network };
}

export async function compile(onnx: Uint8Array, options: CompileOptions): Promise<Compiled> {
  const { calibration, activations, preset } = options;
  const graph = readGraph(onnx);
  const shape = sampleShape(graph.input.shape, calibration);
  const input = { shape, ...calibratedRange(calibration.values, sizeOf(shape), options.range) };
  const { fitted, heldOut } = splitSamples(calibration.values, sizeOf(shape));
  const isClassifier = options.classifier ?? (graph.finish !== 'none' || options.maxChanged !== undefined);
  const tolerance = {
    error: options.maxError ?? (isClassifier ? 0.3 : 0.1),
    changed: isClassifier ? (options.maxChanged ?? 0.03) : 1,
    noise: options.maxError ?? 0.1,
  };

  const rows = normalizeInputs(input, fitted);
  const imported = (method: Method): Network =>
    importOnnx(onnx, { shape, scaling: inputScaling(input), replace: { method, calibration: rows } });
  const networks = importEach(activations ? [activations] : METHODS, imported);
  const data = {
    fitted: { inputs: rows, outputs: await runOriginal(onnx, shape, fitted) },
    heldOut: { inputs: normalizeInputs(input, heldOut), outputs: await runOriginal(onnx, shape, heldOut) },
  };
  const candidates = candidatesOf(networks, data, tolerance);

  let failure: unknown;
  // Pairing costs precision, so it has to be asked for.
  for (const choice of preset ? [preset] : PRESETS.filter((other) => !canConjugate(other))) {
    for (const candidate of candidates) {
      try {
        return await build(candidate, choice, data, input, tolerance, options.trials);
      } catch (error) {
        if (!(error instanceof CompileError)) throw error;
        failure = error;
      }
    }
  }
  throw failure;
}

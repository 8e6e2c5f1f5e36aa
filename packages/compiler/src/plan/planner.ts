import { MAX_CIPHERTEXTS, type Plan, planSchema, stagesOf, weightCount } from '@sotto/dpn-core';
import { type Preset, replyBytes, requestBytes, topLevel } from '@sotto/he-codec';
import { RETRAIN, refuse } from '../errors.ts';
import { depthOf, type Network } from '../network/network.ts';
import { Trace } from '../network/trace.ts';
import { encodeLayer } from './encode.ts';
import { type Placement, placeLayers } from './placement.ts';
import { liveVariables, profileVariables } from './profile.ts';
import { chooseScales } from './scales.ts';
import { chooseSteps, type Steps } from './steps.ts';

export interface PlanOptions {
  preset: Preset;
  /** The slots of one frame. Default: the cheapest. */
  period?: number;
  /** Typical input, as rows: samples, or the frames of a stream. */
  calibration: ArrayLike<number>;
  /** Bounds on the size of any input and of any sound output. */
  inputLimit: number;
  outputLimit: number;
}

export interface Planned {
  plan: Plan;
  weights: Int32Array;
  /** In a stream, the plan's output frame t is the network's frame t + leadFrames. */
  leadFrames: number;
  /** The cost model's time for one block, on one core. */
  milliseconds: number;
}

const PERIODS = [8, 16, 32, 64, 128, 256, 512, 1024];
/** A layer drops primes until their product is this large. */
const LEAST_DIVISOR = 2 ** 27;
/** Encrypting and sending, at 100 Mbit/s. */
const BYTES_PER_MILLISECOND = 6000;

/** The levels at which layers can start and end, from the reply's up. */
function levelsOf(preset: Preset): number[] {
  const levels = [1];
  for (let level = 1, divisor = 1; level < topLevel(preset); level++) {
    divisor *= preset.primes[level];
    if (divisor < LEAST_DIVISOR) continue;
    levels.push(level + 1);
    divisor = 1;
  }
  return levels;
}

/** The level of each layer, or an error that names the first node that does not fit. */
function chooseLevels(network: Network, live: number[][], preset: Preset): number[] {
  const { variables } = network.circuit;
  const levels = levelsOf(preset);
  // Nothing can be carried out of the top level.
  const carriesInput = live[1]?.some((index) => variables[index].depth === 0 || variables[index].carry);
  const allowed = levels.length - (carriesInput && levels.at(-1) === topLevel(preset) ? 2 : 1);
  if (live.length > allowed) {
    const { origin } = variables[live[allowed].find((index) => variables[index].depth === allowed) as number];
    const note = network.replacements.some(({ by }) => /quartic|cubic/.test(by))
      ? ' (two for each cubic or quartic)'
      : '';
    refuse(
      `The network is too deep from the ${origin} on: it has ${depthOf(network)} linear layers${note}, and ${preset.name} allows ${allowed}. Remove layers, or ${RETRAIN}.`,
    );
  }
  return levels.slice(1, live.length + 1).reverse();
}

interface Layout {
  placements: Placement[];
  steps: Steps[];
  /** Still without its scales. */
  plan: Plan;
  fault?: string;
  milliseconds: number;
  cost: number;
}

function layOut(
  network: Network,
  placements: Placement[],
  levels: number[],
  { preset, inputLimit, outputLimit }: PlanOptions,
): Layout {
  const [{ period }] = placements;
  const steps = placements.map((placement, i) => chooseSteps(preset, placement, levels[i]));
  const port = (channels: number, level: number, limit: number): Plan['input'] => ({
    channels,
    ciphertexts: Math.ceil(channels / period),
    level,
    scale: 1,
    limit,
  });
  const plan = {
    preset: preset.name,
    period,
    contextFrames: steps.reduce((sum, { lead }) => sum + lead, network.contextFrames ?? 0),
    input: port(network.circuit.inputs, levels[0], inputLimit),
    layers: steps.map(({ layer }) => layer),
    output: port(network.outputs.length, 1, outputLimit),
  };
  const issue = planSchema.safeParse(plan).error?.issues[0];
  const milliseconds = steps.reduce((sum, step) => sum + step.milliseconds, 0);
  const bytes = requestBytes(preset, plan.input) + replyBytes(preset, plan.output);
  // Errors grow as the root of the period, so a longer one has to be clearly faster.
  const cost = (milliseconds + bytes / BYTES_PER_MILLISECOND) * period ** (1 / 4);
  const fault =
    issue && (issue.code === 'custom' ? issue.message : `its ${issue.path.join('.')} is out of range`);
  return { placements, steps, plan, fault, milliseconds, cost };
}

export function planNetwork(network: Network, options: PlanOptions): Planned {
  const { preset, period, calibration, outputLimit } = options;
  if (network.outputs.every((output) => typeof output === 'number'))
    refuse('The output does not depend on the input.');
  const live = liveVariables(network);
  const levels = chooseLevels(network, live, preset);
  const trace = new Trace(network.circuit, calibration);
  const profiles = profileVariables(network, live, trace);

  const widest = Math.max(...live.map(({ length }) => length));
  const layouts = (period ? [period] : PERIODS.filter((length) => length * MAX_CIPHERTEXTS >= widest))
    .map((candidate) => layOut(network, placeLayers(network, profiles, live, candidate), levels, options))
    .sort((a, b) => a.cost - b.cost);
  const { placements, steps, plan, milliseconds } =
    layouts.find(({ fault }) => !fault) ??
    refuse(`The network does not fit ${preset.name}: ${layouts[0].fault}. Make it smaller.`);

  const stages = stagesOf(plan);
  const scales = chooseScales(network, trace, profiles, placements, stages, preset, outputLimit);
  [plan.input.scale, plan.output.scale] = [scales.input, scales.output];
  const weights = new Int32Array(weightCount(plan));
  for (const [i, stage] of stages.entries()) {
    const encoded = encodeLayer(placements[i], stage, steps[i].lead, profiles, scales);
    if (!encoded.every((value) => Math.abs(value) < 2 ** 28)) {
      const reader = live[i + 1]
        ? `the ${network.circuit.variables[live[i + 1].at(-1) as number].origin}`
        : 'the output';
      refuse(
        `The weights before ${reader} are too large to encode in ${preset.name}. Retrain with batch norm or weight decay.`,
      );
    }
    weights.set(encoded, stage.weightsAt);
  }
  return { plan, weights, leadFrames: plan.contextFrames - (network.contextFrames ?? 0), milliseconds };
}

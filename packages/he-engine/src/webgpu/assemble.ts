// A program, as the tables that the kernels read and the dispatches that run it.
import { type Plan, presetOf } from '@sotto/dpn-core';
import { keySteps } from '@sotto/he-codec';
import { invertMod, shoupPair } from '../modular.ts';
import { type Allocation, allocate } from '../program/allocate.ts';
import type { Program } from '../program/program.ts';
import { weightEncoder } from '../simd/encode-weights.ts';
import { Ring } from '../simd/ring.ts';
import { fuse, POINTWISE_OPS, type Step, type Term } from './fuse.ts';
import { DIRECTIONS } from './wgsl/ntt.ts';

export type KernelName = Step['op'];

/** `count` steps that do not depend on each other, `stride` words apart in the code. */
export interface Dispatch {
  kernel: KernelName;
  first: number;
  stride: number;
  count: number;
}

export interface Assembly extends Allocation {
  dispatches: Dispatch[];
  code: Int32Array;
  weights: Int32Array;
}

/** WebGPU promises this many workgroups along an axis. */
const MAX_WORKGROUPS = 65_535;

/** In the order that a rotation needs them. */
const TURNS: KernelName[] = ['inverse', 'pointwise', 'forward', 'switchKey', 'matrix'];

/** The kernels take turns, and each step goes into its kernel's first turn after those that make its inputs. */
function batchByTurn(steps: Step[]): Step[][] {
  const readyAt: number[] = [];
  const batches: Step[][] = [];
  for (const step of steps) {
    let turn = Math.max(...step.inputs.map((limb) => readyAt[limb] ?? 0));
    while (TURNS[turn % TURNS.length] !== step.op) turn++;
    batches[turn] ??= [];
    batches[turn].push(step);
    for (const limb of step.outputs) readyAt[limb] = turn + 1;
  }
  return batches.filter(Boolean);
}

export function assemble(program: Program, plan: Plan, storedWeights: Int32Array): Assembly {
  const preset = presetOf(plan);
  const batches = batchByTurn(fuse(program));
  const { places, count } = allocate(program, batches);
  const encode = weightEncoder(new Ring(preset), storedWeights, plan.period);
  const matrices: { at: number; residues: Int32Array }[] = [];
  let weightCount = 0;

  const settingsOf = (step: Step): [factor: number, table: number, index: number] => {
    switch (step.op) {
      case 'forward':
      case 'inverse':
        return [
          'factor' in step ? step.factor : 0,
          step.prime * DIRECTIONS.length + DIRECTIONS.indexOf(step.op),
          0,
        ];
      case 'switchKey':
        return [invertMod(2 ** 32, preset.primes[step.prime]), keySteps(preset).indexOf(step.step), step.key];
      case 'matrix': {
        const { runs, residues } = encode(step);
        const at = weightCount;
        matrices.push({ at, residues });
        weightCount += residues.length;
        return [0, at, runs];
      }
      case 'pointwise':
        return [
          0,
          step.terms.reduceRight((ops, term) => 4 * ops + (term ? 1 + POINTWISE_OPS.indexOf(term.op) : 0), 0),
          0,
        ];
    }
  };
  /** As `choose` in wgsl/prelude.ts reads them. */
  const constantsOf = (
    { prime, factor }: Pick<Term, 'prime' | 'factor'> = { prime: 0, factor: 0 },
  ): number[] => {
    const q = preset.primes[prime];
    return [q, Math.round(2 ** 34 / q), ...shoupPair(factor, q)];
  };
  /** As `fetch` there reads them. */
  const wordsOf = (step: Step): number[] => {
    const { prime, inputs, outputs } = step;
    const [factor, table, index] = settingsOf(step);
    return [
      ...constantsOf({ prime, factor }),
      ...[table, index, outputs.length, inputs.length],
      ...[...outputs, ...inputs].map((limb) => places[limb]),
      ...(step.op === 'pointwise' ? step.terms.flatMap(constantsOf) : []),
    ];
  };

  const dispatches: Dispatch[] = [];
  const code: number[] = [];
  for (const steps of batches) {
    for (let start = 0; start < steps.length; start += MAX_WORKGROUPS) {
      const records = steps.slice(start, start + MAX_WORKGROUPS).map(wordsOf);
      const stride = records.reduce((longest, words) => Math.max(longest, words.length), 0);
      dispatches.push({ kernel: steps[0].op, first: code.length, stride, count: records.length });
      for (const words of records) for (let i = 0; i < stride; i++) code.push(words[i] ?? 0);
    }
  }
  const weights = new Int32Array(weightCount);
  for (const { at, residues } of matrices) weights.set(residues, at);
  return { places, count, dispatches, code: Int32Array.from(code), weights };
}

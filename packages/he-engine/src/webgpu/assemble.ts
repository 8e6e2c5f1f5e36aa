// A program, as the tables that the kernels read and the dispatches that run it.
import { type Plan, presetOf } from '@sotto/dpn-core';
import { keySteps } from '@sotto/he-codec';
import { invertMod, shoupPair } from '../modular.ts';
import { type Allocation, allocate } from '../program/allocate.ts';
import type { Instruction, Program } from '../program/program.ts';
import { weightEncoder } from '../simd/encode-weights.ts';
import { Ring } from '../simd/ring.ts';
import { POINTWISE_OPS } from './wgsl/limb-kernels.ts';
import { DIRECTIONS } from './wgsl/ntt.ts';

export type KernelName = 'forward' | 'inverse' | 'pointwise' | 'switchKey' | 'matrix';

/** `count` instructions that do not depend on each other, `stride` words apart in the code. */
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

const kernelOf = ({ op }: Instruction): KernelName =>
  op === 'scaleDifference' || op === 'addScaled' || op === 'multiply' ? 'pointwise' : op;

/** Each instruction goes into the first batch after those that make its inputs. */
function batchByDepth(instructions: Instruction[]): Instruction[][] {
  const readyAt: number[] = [];
  const batches: Instruction[][] = [];
  for (const instruction of instructions) {
    const depth = Math.max(...instruction.inputs.map((limb) => readyAt[limb] ?? 0));
    batches[depth] ??= [];
    batches[depth].push(instruction);
    for (const limb of instruction.outputs) readyAt[limb] = depth + 1;
  }
  return batches;
}

export function assemble(program: Program, plan: Plan, storedWeights: Int32Array): Assembly {
  const preset = presetOf(plan);
  const batches = batchByDepth(program.instructions);
  const { places, count } = allocate(program, batches);
  const encode = weightEncoder(new Ring(preset), storedWeights, plan.period);
  const matrices: { at: number; residues: Int32Array }[] = [];
  let weightCount = 0;

  const settingsOf = (
    instruction: Instruction,
    q: number,
  ): [factor: number, table: number, index: number] => {
    switch (instruction.op) {
      case 'forward':
      case 'inverse':
        return [0, instruction.prime * DIRECTIONS.length + DIRECTIONS.indexOf(instruction.op), 0];
      case 'switchKey':
        return [invertMod(2 ** 32, q), keySteps(preset).indexOf(instruction.step), instruction.key];
      case 'matrix': {
        const { runs, residues } = encode(instruction);
        const at = weightCount;
        matrices.push({ at, residues });
        weightCount += residues.length;
        return [0, at, runs];
      }
      default:
        return [instruction.factor, POINTWISE_OPS.indexOf(instruction.op), 0];
    }
  };
  /** As `fetch` in wgsl/prelude.ts reads it. */
  const wordsOf = (instruction: Instruction): number[] => {
    const { prime, inputs, outputs } = instruction;
    const q = preset.primes[prime];
    const [factor, table, index] = settingsOf(instruction, q);
    const header = [q, Math.round(2 ** 34 / q), ...shoupPair(factor, q), table, index];
    return [...header, outputs.length, inputs.length, ...[...outputs, ...inputs].map((limb) => places[limb])];
  };

  const dispatches: Dispatch[] = [];
  const code: number[] = [];
  for (const [kernel, instructions] of batches.flatMap((batch) => [...Map.groupBy(batch, kernelOf)])) {
    for (let start = 0; start < instructions.length; start += MAX_WORKGROUPS) {
      const records = instructions.slice(start, start + MAX_WORKGROUPS).map(wordsOf);
      const stride = records.reduce((longest, words) => Math.max(longest, words.length), 0);
      dispatches.push({ kernel, first: code.length, stride, count: records.length });
      for (const words of records) for (let i = 0; i < stride; i++) code.push(words[i] ?? 0);
    }
  }
  const weights = new Int32Array(weightCount);
  for (const { at, residues } of matrices) weights.set(residues, at);
  return { places, count, dispatches, code: Int32Array.from(code), weights };
}

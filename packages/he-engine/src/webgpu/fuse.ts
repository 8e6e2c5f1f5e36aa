// A block is a long chain of small dispatches, and each costs microseconds however little it does. So pointwise
// instructions are folded into each other, and into the transforms that read them.
import {
  type Instruction,
  type Limb,
  limbsOf,
  type Operands,
  type Program,
  ZERO,
} from '../program/program.ts';

export const POINTWISE_OPS = ['scaleDifference', 'addScaled', 'multiply'] as const;
/** The pointwise work between a rotation's two transforms is this deep, apart from its last sum. */
export const FORMULA_DEPTH = 3;

export type Term = Extract<Instruction, { factor: number }>;

export type Step =
  | Extract<Instruction, { op: 'switchKey' | 'matrix' }>
  | (Operands & { op: 'inverse' })
  /** Of its first input, plus `factor` times its second if it has one. */
  | (Operands & { op: 'forward'; factor: number })
  /** A full binary tree over the inputs, root first and level by level. A missing term passes on its left child. */
  | (Operands & { op: 'pointwise'; terms: (Term | undefined)[] });

function formulaOf({ prime, outputs }: Term, makers: Map<Limb, Term>): Step {
  const terms: (Term | undefined)[] = [];
  let inputs = outputs;
  for (let depth = 0; depth < FORMULA_DEPTH; depth++) {
    terms.push(...inputs.map((limb) => makers.get(limb)));
    inputs = inputs.flatMap((limb) => makers.get(limb)?.inputs ?? [limb, ZERO]);
  }
  return { op: 'pointwise', prime, inputs, outputs, terms };
}

function stepOf(instruction: Instruction, makers: Map<Limb, Term>): Step {
  if ('factor' in instruction) return formulaOf(instruction, makers);
  if (instruction.op !== 'forward') return instruction as Step;
  const maker = makers.get(instruction.inputs[0]);
  const isSum = maker?.op === 'addScaled' && maker.prime === instruction.prime;
  const { inputs, factor } = isSum ? maker : { ...instruction, factor: 0 };
  return { ...instruction, op: 'forward', inputs, factor };
}

/** Steps with the program's results. A pointwise limb is stored only if a step still reads it. */
export function fuse({ instructions, outputs }: Program): Step[] {
  const terms = instructions.filter((instruction) => 'factor' in instruction);
  const makers = new Map(terms.map((term) => [term.outputs[0], term]));
  const needed = new Set(limbsOf(outputs));
  const steps: Step[] = [];
  for (const instruction of instructions.toReversed()) {
    if (!instruction.outputs.some((limb) => needed.has(limb))) continue;
    const step = stepOf(instruction, makers);
    for (const limb of step.inputs) needed.add(limb);
    steps.push(step);
  }
  return steps.reverse();
}

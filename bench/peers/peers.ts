// Each peer: how it is installed, and the method that suits it. docs/peers.md says what else was tried.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pythonFor } from '../python.ts';
import { type Cost, rotations, sumsOf } from './job.ts';

export interface Peer {
  /** Returns the command that runs a job. */
  install(): string[];
  /** How many of the plan's ciphertexts fit one of its own. */
  lanes: number;
  cost: Cost;
  /** Its output counts as right within this many times the error that the clear engine simulates for Sotto. */
  tolerance: number;
}

const here = (path: string): string => join(import.meta.dirname, path);

const installSeal = (): string[] => [pythonFor(here('seal')), here('seal/peer.py')];

function installLattigo(): string[] {
  const program = here('dist/lattigo');
  try {
    execFileSync('go', ['build', '-o', program, '.'], { cwd: here('lattigo'), stdio: ['ignore', 2, 2] });
  } catch (cause) {
    throw new Error('This peer needs Go, and access to its modules.', { cause });
  }
  return [program];
}

/** Lattigo hoists its baby steps. A giant step, which is a whole key switch, costs about this many of them. */
const GIANT_COST = 7;

const lattigo: Peer = {
  install: installLattigo,
  lanes: 1,
  cost: (layer, { babySteps, giantSteps }) =>
    layer.inputs * rotations(babySteps) + GIANT_COST * sumsOf(layer) * rotations(giantSteps),
  tolerance: 2.5,
};

export const PEERS = {
  // SEAL cannot hoist, so all rotations cost the same.
  'seal-native': {
    install: installSeal,
    lanes: 1,
    cost: (layer, { babySteps, giantSteps }) =>
      layer.inputs * rotations([...babySteps, layer.carryStep ?? 0]) + sumsOf(layer) * rotations(giantSteps),
    tolerance: 2.5,
  },
  lattigo,
  // Twice the slots, at a loss of precision, so it is not the same computation.
  'lattigo-real-ring': { ...lattigo, lanes: 2, tolerance: 8 },
} satisfies Record<string, Peer>;

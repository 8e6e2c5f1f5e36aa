// Prints where a block's time goes in the SIMD engine, as Markdown. Usage: node bench/kernels/main.ts [BUNDLE_FOLDER]
import { join } from 'node:path';
import { presetOf } from '../../packages/dpn-core/src/index.ts';
import { readBundle } from '../../packages/dpn-core/src/store.ts';
import { decodeKeys, decodeRequest } from '../../packages/he-codec/src/index.ts';
import { KeyPreparer, SimdEngine } from '../../packages/he-engine/src/index.ts';
import type { Instruction } from '../../packages/he-engine/src/program/program.ts';
import { randomKeys, randomRequest } from '../../packages/he-engine/src/webgpu/random-messages.ts';

const RUNS = 11;

const [folder = join(import.meta.dirname, '../../models/bundles/dictation')] = process.argv.slice(2);
const {
  manifest: { plan },
  weights,
} = await readBundle(folder);
const preset = presetOf(plan);
const { degree } = preset;

interface Kernel {
  name: string;
  unit: string;
  /** An instruction's work, in that unit. */
  work(instruction: Instruction): number;
}

const transform = { unit: 'butterflies', work: () => (degree / 2) * Math.log2(degree) };
const pointwise: Kernel = { name: 'Pointwise', unit: 'residues', work: () => degree };
const KERNELS: Record<Instruction['op'], Kernel> = {
  matrix: {
    name: 'Matrix products',
    unit: 'multiply-adds',
    work: ({ inputs, outputs }) => (degree * inputs.length * outputs.length) / 2,
  },
  forward: { name: 'NTT', ...transform },
  inverse: { name: 'Inverse NTT', ...transform },
  switchKey: {
    name: 'Products with keys',
    unit: 'multiply-adds',
    work: ({ inputs }) => 2 * degree * (inputs.length - 3),
  },
  scaleDifference: pointwise,
  addScaled: pointwise,
  multiply: pointwise,
};

const engine = new SimdEngine(plan, weights);
// Keys that were never written would all be one page of zeros, and always in the cache.
engine.run(
  new KeyPreparer(preset).prepare(decodeKeys(randomKeys(preset)).keys),
  decodeRequest(preset, plan.input, randomRequest(plan)),
);

// The calls run in the program's order, so each finds the cache as it would in a block.
const times = engine.calls.map((): number[] => []);
for (let run = 0; run < RUNS; run++) {
  for (const [i, call] of engine.calls.entries()) {
    const started = performance.now();
    call();
    times[i].push(performance.now() - started);
  }
}
const timed = engine.program.instructions.map((instruction, i) => ({
  kernel: KERNELS[instruction.op],
  instruction,
  ms: times[i].sort((a, b) => a - b)[RUNS >> 1],
}));

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const totalMs = sum(timed.map(({ ms }) => ms));
console.log('| Kernel | Calls | Time | Share | Rate |\n|---|---|---|---|---|');
for (const kernel of new Set(Object.values(KERNELS))) {
  const own = timed.filter((call) => call.kernel === kernel);
  const ms = sum(own.map((call) => call.ms));
  const rate = sum(own.map(({ instruction }) => kernel.work(instruction))) / ms / 1e6;
  const share = (100 * ms) / totalMs;
  console.log(
    `| ${kernel.name} | ${own.length.toLocaleString('en')} | ${ms.toFixed(0)} ms | ${share.toFixed(0)}% | ${rate.toFixed(1)} G ${kernel.unit} a second |`,
  );
}

// Times the digit classifier on Sotto and on TenSEAL: encrypt, compute and decrypt one image, on one thread.
//   node bench/image/main.ts
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { loadData, rowsOf } from '../../examples/classifiers/data.ts';
import { compileExample, withClient } from '../../examples/classifiers/deploy.ts';
import { normalizeInputs } from '../../packages/client/src/tensors/task.ts';
import { compare } from '../../packages/compiler/src/compare.ts';
import { type Compiled, runNetwork } from '../../packages/compiler/src/index.ts';
import { quantile } from '../page/figures.ts';
import { pythonFor } from '../python.ts';
import { denseLayers } from './dense-layers.ts';

interface Run {
  outputs: number[];
  milliseconds: number[];
}

const IMAGES = 11;
/** A run that is further than this from its network in floating point does not count. */
const MAX_ERROR = 0.1;
const WANTED_RATIO = 10;

const python = pythonFor(import.meta.dirname);

const images = loadData('digits').test.slice(0, IMAGES);
const inputsOf = ({ task }: Compiled): Float32Array => normalizeInputs(task.input, rowsOf(images));

/** Through the SDK and a server on loopback. The softmax is left out, as it is for TenSEAL. */
const onSotto = (compiled: Compiled): Promise<Run> =>
  withClient({ ...compiled, task: { ...compiled.task, finish: 'none' } }, async (client) => {
    const run: Run = { outputs: [], milliseconds: [] };
    for (const { input } of images) {
      const started = performance.now();
      run.outputs.push(...(await client.run(input)));
      run.milliseconds.push(performance.now() - started);
    }
    return run;
  });

/** Prints a row, and returns the median time, or Infinity if the outputs are wrong. */
function judge(label: string, compiled: Compiled, { outputs, milliseconds }: Run): number {
  const { error, changed } = compare(
    new Float64Array(outputs),
    runNetwork(compiled.network, inputsOf(compiled)),
    compiled.network,
  );
  const median = quantile(milliseconds, 0.5);
  console.log(
    `${label.padEnd(48)} ${median.toFixed(0).padStart(6)} ms   error ${(100 * error).toFixed(1)}%, ${changed} of ${IMAGES} changed`,
  );
  return error <= MAX_ERROR ? median : Infinity;
}

console.log(cpus()[0].model);
const quadratic = await compileExample('digits', { activations: 'quadratic', trials: 8 });
const ours = judge('Sotto, quadratics', quadratic, await onSotto(quadratic));
const best = await compileExample('digits', { trials: 8 });
judge(`Sotto, by default (${best.report.replacements[0].by})`, best, await onSotto(best));

const samples = images.map((_, i) => [...inputsOf(quadratic).subarray(64 * i, 64 * (i + 1))]);
const input = JSON.stringify({ layers: denseLayers(quadratic.network), samples });
const peer: Record<string, Run> = JSON.parse(
  execFileSync(python, [join(import.meta.dirname, 'tenseal_peer.py')], { input, encoding: 'utf8' }),
);
const theirs = Math.min(
  ...Object.entries(peer).map(([method, run]) => judge(`TenSEAL, quadratics, ${method}`, quadratic, run)),
);
if (!Number.isFinite(ours + theirs))
  throw new Error('One side gave wrong outputs, so there is nothing to compare.');
console.log(
  `On the same network, Sotto is ${(theirs / ours).toFixed(1)} times as fast as TenSEAL's best method.`,
);
if (theirs / ours < WANTED_RATIO) process.exitCode = 1;

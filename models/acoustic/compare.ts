// The patent's table, and the comparison of features: many small networks at equal budgets.
// Usage: node models/acoustic/compare.ts TUNE_MANIFEST TRAIN_ARGUMENTS..., with `--from` a network that aligns.
// It lends its alignments and units to all, and none starts from its weights. The same command resumes.
import { join } from 'node:path';
import { printFigures } from '../figures.ts';
import { loadModel, readLanguage } from './model.ts';
import { type Options, parseOptions } from './options.ts';
import { prepareFrames } from './prepare.ts';
import { descend } from './python.ts';
import { wordErrorRate } from './word-error-rate.ts';

/** Narrower than the default, which is slow on weak networks, and with the n-grams alone. */
const SEARCH = { beam: 12, wordBeam: 7, maxPaths: 1000, rescorerWeight: 0 };

const [manifest, ...args] = process.argv.slice(2);
const options = parseOptions(args);
const { steps } = options.descent;
const language = readLanguage();

async function train(name: string, changes: Partial<Options['descent']>, start?: string): Promise<void> {
  const descent = { ...options.descent, rate: 1, ...changes };
  const frames = await prepareFrames({ ...options, descent });
  descend(frames, join(options.out, name), descent, start && join(options.out, start));
}

async function report(name: string, changes: Partial<Options['descent']>, start?: string): Promise<void> {
  await train(name, changes, start);
  const model = await loadModel(join(options.out, name));
  printFigures({ name, ...(await wordErrorRate(manifest, model, language, options.work, SEARCH)) });
}

await train('start', { activation: 'relu' });
for (const [name, activation] of Object.entries({ conventional: 'relu', polynomial: 'square' })) {
  await report(name, { activation, steps: Math.ceil(steps / 2) }, 'start');
  for (const bits of [0, 8, 4, 2]) {
    const size = bits ? `${bits}-bit` : 'float';
    if (bits) await report(`${name}-${size}`, { activation, bits, steps: 0 }, name);
    await report(
      `${name}-${size}-retrained`,
      { activation, bits, steps: Math.ceil(steps / 6), rate: 0.3 },
      name,
    );
  }
}
for (const features of ['both', 'mel', 'celp'] as const) await report(features, { features });

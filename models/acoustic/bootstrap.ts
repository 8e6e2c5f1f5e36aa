import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FEATURE_COUNT } from '@sotto/speech';
import { type Example, flatStart } from './align/flat-start.ts';
import { Statistics } from './align/statistics.ts';
import { growTree } from './align/tree.ts';
import { align } from './align/viterbi.ts';
import { unitsFile, writeFrames } from './data/frames.ts';
import { loadModel, type Model } from './model.ts';
import type { Options } from './options.ts';
import { descend } from './python.ts';

const UNITS = 512;
const ROUNDS = 2;
const FLAT_START_FRAMES = 400_000;
const ROUND_FRAMES = 1_500_000;

type Aligner = Pick<Model, 'codebook' | 'score'>;

export interface Alignment {
  /** Nothing for a recording that its transcript does not fit. */
  labels: (Int32Array | undefined)[];
  /** The units that suit this alignment best. */
  cluster(): Uint16Array;
}

export async function alignAll(examples: readonly Example[], model: Aligner): Promise<Alignment> {
  const statistics = new Statistics();
  const labels: Alignment['labels'] = [];
  for (const { transcript, features } of examples) {
    const scores = await model.score(features);
    const found = align(transcript, scores, model.codebook);
    if (found) statistics.add(scores, found);
    labels.push(found);
  }
  const count = labels.filter(Boolean).length;
  console.log(`  aligned ${count} of ${examples.length} recordings`);
  if (count === 0)
    throw new Error('No transcript fits its recording. Check that the manifest pairs them rightly.');
  return { labels, cluster: () => growTree(statistics, UNITS) };
}

/** Evenly spaced examples, of about so many frames in all. */
function thin(examples: readonly Example[], frames: number, offset = 0): Example[] {
  const total = examples.reduce((sum, { features }) => sum + features.length / FEATURE_COUNT, 0);
  const stride = Math.ceil(total / frames);
  return examples.filter((_, index) => (index + offset) % stride === 0);
}

/** From transcripts alone to a model that aligns well: Gaussians, then briefly trained networks. */
export async function bootstrap(
  examples: readonly Example[],
  folder: string,
  options: Options,
): Promise<Aligner> {
  let model: Aligner | undefined;
  for (let round = 1; round <= ROUNDS; round++) {
    console.log(`Learning to align, round ${round} of ${ROUNDS}`);
    const out = join(folder, `round-${round}`);
    if (!existsSync(unitsFile(out))) {
      model ??= {
        codebook: flatStart(thin(examples, FLAT_START_FRAMES)),
        score: async (features) => features,
      };
      const some = thin(examples, ROUND_FRAMES, round);
      const { labels, cluster } = await alignAll(some, model);
      const pieces = some.flatMap(({ features }, index) =>
        labels[index] ? [{ features, labels: labels[index] }] : [],
      );
      writeFrames(out, cluster(), pieces);
    }
    const plain = { steps: options.alignSteps, rate: 1, dropout: 0, activation: 'square', bits: 0 };
    descend(out, out, { ...options.descent, ...plain });
    model = await loadModel(out);
  }
  return model as Aligner;
}

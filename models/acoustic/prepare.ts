// From manifests to the labelled frames that gradient descent reads.
// Each stage keeps its results in a folder named by a hash of its inputs, so the same command resumes.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Analyser, FEATURE_KIND, FRAME_SECONDS } from '@sotto/speech';
import { readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { augmentedStream, featureListener } from './augment/stream.ts';
import { type Alignment, alignAll, bootstrap } from './bootstrap.ts';
import { AudioCache } from './data/audio.ts';
import { plainFeatures, readSpeech, readUtterances, type Utterance } from './data/corpus.ts';
import { unitsFile, writeFrames } from './data/frames.ts';
import { loadModel, MODEL_FILES } from './model.ts';
import type { Options } from './options.ts';

const USUAL_COPIES = 3.6;
/** A little speech is copied until there is this much. A network that meets one copy often learns it by heart. */
const LEAST_AUGMENTED_SECONDS = 4 * 3600;

interface Labelling extends Pick<Alignment, 'labels'> {
  unitOf: Uint16Array;
}

export function stageFolder(work: string, name: string, ...inputs: unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
  return join(work, `${name}-${hash.slice(0, 12)}`);
}

/** Stands for a starting network among a stage's inputs. */
export function fingerprint(from: string | undefined): string[] | undefined {
  return from ? MODEL_FILES.map((name) => readFileSync(join(from, name), 'base64')) : undefined;
}

export function alignerFolder(utterances: Utterance[], audio: AudioCache, options: Options): string {
  const speech = utterances.map(({ path, transcript }) => [audio.key(path), transcript]);
  const start = fingerprint(options.from) ?? [options.descent.features, options.alignSteps];
  return stageFolder(options.work, 'aligner', FEATURE_KIND, speech, start);
}

/** Places each phone in time, with the network of `--from` and its units, or with new ones. */
export async function label(
  utterances: Utterance[],
  audio: AudioCache,
  folder: string,
  options: Options,
): Promise<Labelling> {
  const file = join(folder, 'labels.v8');
  if (existsSync(file)) return deserialize(readFileSync(file));
  const given = options.from ? await loadModel(options.from) : undefined;
  const analyser = await Analyser.create();
  const set = given?.featureSet ?? options.descent.features;
  const examples = utterances.map((utterance) => ({
    transcript: utterance.transcript,
    features: plainFeatures(readSpeech(audio, utterance), analyser, set),
  }));
  const model = given ?? (await bootstrap(examples, folder, options));
  console.log('Aligning');
  const { labels, cluster } = await alignAll(examples, model);
  const labelling = { labels, unitOf: given ? given.codebook.unitOf : cluster() };
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.part`, serialize(labelling));
  renameSync(`${file}.part`, file);
  return labelling;
}

/** Aligns and augments the recordings, and returns the folder of their frames. */
export async function prepareFrames(options: Options): Promise<string> {
  const { work, copies } = options;
  const { features } = options.descent;
  const utterances = (await Promise.all(options.manifests.map(readUtterances))).flat();
  const noisePaths = (await Promise.all(options.noise.map(readManifest))).flat().map(({ path }) => path);
  const audio = new AudioCache(join(work, 'audio'));
  const aligner = alignerFolder(utterances, audio, options);
  const weights = utterances.map(({ weight }) => weight);
  const frames = stageFolder(work, 'frames', aligner, features, copies, weights, noisePaths.map(audio.key));
  if (existsSync(unitsFile(frames))) return frames;

  console.log(`Reading ${utterances.length} recordings`);
  audio.decode([...utterances.map(({ path }) => path), ...noisePaths]);
  const { labels, unitOf } = await label(utterances, audio, aligner, options);
  console.log('Augmenting');
  const seconds =
    FRAME_SECONDS * labels.reduce((sum, found, i) => sum + (found?.length ?? 0) * weights[i], 0);
  if (seconds === 0) throw new Error('Give at least one manifest a weight above 0.');
  const times = copies ?? Math.max(USUAL_COPIES, LEAST_AUGMENTED_SECONDS / seconds);
  const sources = utterances.flatMap(({ path, weight }, index) => {
    const found = labels[index];
    return found
      ? [{ hearings: times * weight, load: () => ({ samples: audio.read(path), labels: found }) }]
      : [];
  });
  const noises = noisePaths.map((path) => audio.read(path)).filter(({ length }) => length > 0);
  writeFrames(frames, unitOf, augmentedStream(sources, noises, await featureListener(features)));
  return frames;
}

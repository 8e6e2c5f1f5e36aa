// From manifests of audio and transcripts to network.onnx, codebook.bin and calibration.bin.
// Each stage keeps its results in a folder named by a hash of its inputs, so the same command resumes.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Analyser, FEATURE_KIND } from '@sotto/speech';
import { readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { augmentedStream } from './augment/stream.ts';
import { alignAll, bootstrap } from './bootstrap.ts';
import { AudioCache } from './data/audio.ts';
import { plainFeatures, readSpeech, readUtterances } from './data/corpus.ts';
import { sampleFrames, unitsFile, writeFrames } from './data/frames.ts';
import { loadModel } from './model.ts';
import { type Options, parseOptions } from './options.ts';
import { descend } from './python.ts';

const MODEL_FILES = ['network.onnx', 'codebook.bin'];
const CALIBRATION_FRAMES = 3000;

async function train(options: Options): Promise<void> {
  const { work, from, copies } = options;
  const { features } = options.descent;
  const given = from ? await loadModel(from) : undefined;
  if (given && given.featureSet !== features)
    throw new Error(`${from} needs --features ${given.featureSet}.`);
  const stage = (name: string, ...inputs: unknown[]): string =>
    join(work, `${name}-${createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 12)}`);

  const utterances = (await Promise.all(options.manifests.map(readUtterances))).flat();
  const noisePaths = (await Promise.all(options.noise.map(readManifest))).flat().map(({ path }) => path);
  const start = from && MODEL_FILES.map((name) => readFileSync(join(from, name), 'base64'));
  const audio = new AudioCache(join(work, 'audio'));
  const speech = utterances.map(({ path, transcript }) => [audio.key(path), transcript]);
  const aligner = stage('aligner', FEATURE_KIND, features, speech, start ?? options.alignSteps);
  const frames = stage(
    'frames',
    aligner,
    copies,
    utterances.map(({ weight }) => weight),
    noisePaths.map(audio.key),
  );
  const network = stage('network', frames, { ...options.descent, compile: undefined });

  if (!existsSync(unitsFile(frames))) {
    console.log(`Reading ${utterances.length} recordings`);
    audio.decode([...utterances.map(({ path }) => path), ...noisePaths]);
    const analyser = await Analyser.create();
    const examples = utterances.map((utterance) => ({
      transcript: utterance.transcript,
      features: plainFeatures(readSpeech(audio, utterance), analyser, features),
    }));
    const model = given ?? (await bootstrap(examples, aligner, options));
    console.log('Aligning');
    const alignment = await alignAll(examples, model);
    console.log('Augmenting');
    const sources = utterances.flatMap(({ path, weight }, index) => {
      const labels = alignment.labels[index];
      return labels
        ? [{ hearings: copies * weight, load: () => ({ samples: audio.read(path), labels }) }]
        : [];
    });
    const noises = noisePaths.map((path) => audio.read(path)).filter(({ length }) => length > 0);
    const unitOf = from ? model.codebook.unitOf : alignment.cluster();
    writeFrames(frames, unitOf, augmentedStream(sources, noises, analyser, features));
  }

  console.log('Training');
  descend(frames, network, options.descent, from);
  mkdirSync(options.out, { recursive: true });
  for (const name of MODEL_FILES) copyFileSync(join(network, name), join(options.out, name));
  writeFileSync(join(options.out, 'calibration.bin'), sampleFrames(frames, CALIBRATION_FRAMES));
  console.log(`Wrote ${options.out}`);
}

try {
  await train(parseOptions(process.argv.slice(2)));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

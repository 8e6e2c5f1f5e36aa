// From manifests of audio and transcripts to network.onnx, codebook.bin and calibration.bin.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleFrames } from './data/frames.ts';
import { CALIBRATION_FILE, loadModel, MODEL_FILES } from './model.ts';
import { type Options, parseOptions } from './options.ts';
import { fingerprint, prepareFrames, stageFolder } from './prepare.ts';
import { descend } from './python.ts';

const CALIBRATION_FRAMES = 3000;

async function train(options: Options): Promise<void> {
  const { work, from, descent, out } = options;
  const given = from ? await loadModel(from) : undefined;
  if (given && given.featureSet !== descent.features) {
    throw new Error(`${from} needs --features ${given.featureSet}.`);
  }
  const frames = descent.steps > 0 ? await prepareFrames(options) : '';
  const network = stageFolder(work, 'network', frames, fingerprint(from), { ...descent, compile: undefined });

  console.log('Training');
  descend(frames, network, descent, from);
  mkdirSync(out, { recursive: true });
  for (const name of MODEL_FILES) copyFileSync(join(network, name), join(out, name));
  const calibration = frames
    ? sampleFrames(frames, CALIBRATION_FRAMES)
    : readFileSync(join(from as string, CALIBRATION_FILE));
  writeFileSync(join(out, CALIBRATION_FILE), calibration);
  console.log(`Wrote ${out}`);
}

try {
  await train(parseOptions(process.argv.slice(2)));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

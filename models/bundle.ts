// Compiles the dictation network, and binds it with the client's files into a bundle.
// Usage: pnpm bundle [FOLDER], where the folder holds what the acoustic and language training wrote.
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { importOnnx, planNetwork } from '@sotto/compiler';
import { writeBundle } from '@sotto/dpn-core/store';
import { presetNamed } from '@sotto/he-codec';
import { FEATURE_COUNT, FEATURE_KIND, FEATURE_LIMIT } from '@sotto/speech';

const CLIENT_FILES = ['codebook.bin', 'language.bin', 'punctuation.onnx'];
/** The network is trained so that its output t describes its input frame t + 9. */
const DELAY_FRAMES = 9;
/** Training keeps the scores within 40. */
const SCORE_LIMIT = 100;

const folder = resolve(process.argv[2] ?? join(import.meta.dirname, 'bundles/dictation'));
const read = async (file: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await readFile(join(folder, file)));

const { plan, weights, leadFrames } = planNetwork(importOnnx(await read('network.onnx')), {
  preset: presetNamed('ckks-8192'),
  period: FEATURE_COUNT,
  calibration: new Float32Array((await read('calibration.bin')).buffer),
  inputLimit: FEATURE_LIMIT,
  outputLimit: SCORE_LIMIT,
});
const task = { kind: 'dictation', features: FEATURE_KIND, delayFrames: DELAY_FRAMES + leadFrames };
const files = Object.fromEntries(
  await Promise.all(CLIENT_FILES.map(async (file) => [file, await read(file)])),
);
console.log(await writeBundle(folder, { name: basename(folder), plan, weights, task, files }));

// Compiles the dictation network, and binds it with the client's files into a bundle.
// Usage: pnpm bundle [FOLDER], where the folder holds what the acoustic and language training wrote.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { NETWORK_FILE, stagesOf } from '@sotto/dpn-core';
import { writeBundle } from '@sotto/dpn-core/store';
import { FEATURE_KIND } from '@sotto/speech';
import { FILES } from '../packages/client/src/speech/task.ts';
import { CALIBRATION_FILE } from './acoustic/model.ts';
import { planStream } from './stream-network.ts';

const folder = resolve(process.argv[2] ?? join(import.meta.dirname, 'bundles/dictation'));
const read = async (file: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await readFile(join(folder, file)));

const calibration = new Float32Array((await read(CALIBRATION_FILE)).buffer);
const network = join(folder, NETWORK_FILE);
const paired = planStream(network, calibration, 'ckks-8192-paired');
// Only a width that is a multiple of 128 can be paired. At any other, the plain preset's keys are faster.
const canPair = stagesOf(paired.plan).some(({ isPaired }) => isPaired);
const { plan, weights, delayFrames } = canPair ? paired : planStream(network, calibration);
const task = { kind: 'dictation', features: FEATURE_KIND, delayFrames };
const names = [NETWORK_FILE, FILES.codebook, FILES.language, FILES.text];
if (existsSync(join(folder, FILES.rescorer))) names.push(FILES.rescorer);
const files = Object.fromEntries(await Promise.all(names.map(async (file) => [file, await read(file)])));
console.log(await writeBundle(folder, { name: basename(folder), plan, weights, task, files }));

// Compiles the dictation network, and binds it with the client's files into a bundle.
// Usage: pnpm bundle [FOLDER], where the folder holds what the acoustic and language training wrote.
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { NETWORK_FILE } from '@sotto/dpn-core';
import { writeBundle } from '@sotto/dpn-core/store';
import { FEATURE_KIND } from '@sotto/speech';
import { planStream } from './stream-network.ts';

/** It pays for a width that is a multiple of 128. At any other, `ckks-8192` is faster. */
const PRESET = 'ckks-8192-paired';
const FILES = [NETWORK_FILE, 'codebook.bin', 'language.bin', 'punctuation.onnx'];

const folder = resolve(process.argv[2] ?? join(import.meta.dirname, 'bundles/dictation'));
const read = async (file: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await readFile(join(folder, file)));

const calibration = new Float32Array((await read('calibration.bin')).buffer);
const { plan, weights, delayFrames } = planStream(join(folder, NETWORK_FILE), calibration, PRESET);
const task = { kind: 'dictation', features: FEATURE_KIND, delayFrames };
const files = Object.fromEntries(await Promise.all(FILES.map(async (file) => [file, await read(file)])));
console.log(await writeBundle(folder, { name: basename(folder), plan, weights, task, files }));

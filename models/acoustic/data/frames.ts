import { closeSync, fstatSync, mkdirSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FEATURE_COUNT, FEATURE_LIMIT } from '@sotto/speech';

// Features are stored as bytes, so that hundreds of hours fit in memory. `learn/batches.py` reads them.
const STEPS_PER_UNIT = 127 / FEATURE_LIMIT;
const RUN_FRAMES = 50;

/** Writes the labelled frames that gradient descent reads, and the unit of each triphone. */
export function writeFrames(
  folder: string,
  unitOf: Uint16Array,
  pieces: Iterable<{ features: Float32Array; labels: Int32Array }>,
): void {
  mkdirSync(folder, { recursive: true });
  const featureFile = openSync(join(folder, 'features.i8'), 'w');
  const labelFile = openSync(join(folder, 'labels.i32'), 'w');
  for (const { features, labels } of pieces) {
    const bytes = new Int8Array(features.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = Math.floor(features[i] * STEPS_PER_UNIT + 0.5);
    writeFileSync(featureFile, bytes);
    writeFileSync(labelFile, labels);
  }
  closeSync(featureFile);
  closeSync(labelFile);
  // Written last, so it also marks the folder as complete.
  writeFileSync(unitsFile(folder), unitOf);
}

/** Runs of frames from all over the training set. */
export function sampleFrames(folder: string, frames: number, channels: number = FEATURE_COUNT): Float32Array {
  const file = openSync(join(folder, 'features.i8'), 'r');
  const total = fstatSync(file).size / channels;
  const bytes = new Int8Array(frames * channels);
  for (let at = 0; at < frames; at += RUN_FRAMES) {
    const run = bytes.subarray(at * channels, (at + RUN_FRAMES) * channels);
    readSync(file, run, { position: Math.floor((at / frames) * (total - RUN_FRAMES)) * channels });
  }
  closeSync(file);
  return Float32Array.from(bytes, (byte) => byte / STEPS_PER_UNIT);
}

export function unitsFile(folder: string): string {
  return join(folder, 'units.u16');
}

export function readBuffer(file: string): ArrayBuffer {
  return new Uint8Array(readFileSync(file)).buffer;
}

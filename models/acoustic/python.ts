import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NETWORK_FILE } from '@sotto/dpn-core';
import { FILES } from '../../packages/client/src/speech/task.ts';
import { readBuffer, unitsFile } from './data/frames.ts';
import { readCodebook, writeCodebook, writeMap } from './model.ts';
import type { Options } from './options.ts';

/** The interpreter that has models/requirements.txt installed. */
export const PYTHON: string = process.env.SOTTO_PYTHON ?? 'python3';

// Left alone, glibc hands each step's large tensors back to the kernel, and the next step faults them in again.
const KEEP_MEMORY = { MALLOC_TRIM_THRESHOLD_: '4000000000', MALLOC_MMAP_THRESHOLD_: '4000000000' };

export function script(name: string): string {
  return join(import.meta.dirname, 'learn', name);
}

/** Runs a program that may import the modules in `learn`. */
export function runDescent(file: string, settings: object): void {
  const { status, error } = spawnSync(PYTHON, [file, JSON.stringify(settings)], {
    stdio: 'inherit',
    env: { ...KEEP_MEMORY, ...process.env, PYTHONPATH: script('') },
  });
  if (status !== 0) {
    throw new Error(
      `Gradient descent stopped${error ? ` (${error.message})` : ''}. SOTTO_PYTHON must name a Python with models/requirements.txt installed. The same command resumes.`,
    );
  }
}

/** Trains on a folder of frames, or goes on doing so, and leaves network.onnx and codebook.bin in `out`. */
export function descend(frames: string, out: string, descent: Options['descent'], from?: string): void {
  if (existsSync(join(out, FILES.codebook))) return;
  mkdirSync(out, { recursive: true });
  const start = from ? readCodebook(from) : undefined;
  if (start) writeMap(join(out, 'start.f32'), start);
  const unitOf = start?.unitOf ?? new Uint16Array(readBuffer(unitsFile(frames)));
  writeFileSync(unitsFile(out), unitOf);
  runDescent(script('descend.py'), { ...descent, frames, out, start: from && join(from, NETWORK_FILE) });
  writeCodebook(out, join(out, 'map.f32'), unitOf);
}

import { type Plan, weightCount } from '@sotto/dpn-core';
import { writeBundle } from '@sotto/dpn-core/store';

const port = { channels: 64, ciphertexts: 1, scale: 1, limit: 1 };
const layer = { babySteps: [0], giantSteps: 1, outputs: 1 };

/** One square between two diagonal layers: the messages of a real model, at a few milliseconds a block. */
export const TINY_PLAN: Plan = {
  preset: 'ckks-8192',
  period: 64,
  contextFrames: 0,
  input: { ...port, level: 7 },
  layers: [
    { ...layer, level: 7, next: [{ product: [0, 0] }] },
    { ...layer, level: 6, next: [] },
  ],
  output: { ...port, level: 1 },
};

/** Returns its hash, which differs for each version. */
export function writeTinyBundle(
  folder: string,
  version = 1,
  name = 'tiny',
  kind = 'tensor',
): Promise<string> {
  const weights = new Int32Array(weightCount(TINY_PLAN)).map((_, i) => (i * version) % 101);
  const files = { 'notes.txt': Buffer.from(`version ${version}`) };
  return writeBundle(folder, { name, plan: TINY_PLAN, task: { kind }, weights, files });
}

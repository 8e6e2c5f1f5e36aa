// Runs a plan under real encryption, with a throwaway key, as a client and a server would.
import { SecretKey } from '@sotto/client/secret-key';
import { copyIntoFrames, meanOfFrames } from '@sotto/client/tensor-task';
import { framesPerBlock, presetOf } from '@sotto/dpn-core';
import { KeyPreparer, SimdEngine } from '@sotto/he-engine';
import { refuse } from './errors.ts';
import { rms } from './network/statistics.ts';
import type { Planned } from './plan/planner.ts';

export interface Trial {
  /** Rows of the plan's outputs, not rounded. */
  outputs: Float64Array;
  /** The standard deviation of the noise in them. */
  noise: number;
  /** The median processor time that a sample took on this machine. */
  serverMs: number;
}

function engineFor({ plan, weights }: Planned): SimdEngine {
  try {
    return new SimdEngine(plan, weights);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return refuse(`In ${plan.preset}, the network needs more memory than an engine has. Make it narrower.`);
  }
}

export async function runEncrypted(planned: Planned, rows: Float32Array): Promise<Trial> {
  const { plan } = planned;
  using key = await SecretKey.create(presetOf(plan));
  const keys = new KeyPreparer(presetOf(plan)).prepare(key.evaluationKeys());
  const engine = engineFor(planned);
  const [outputs, spreads, times]: number[][] = [[], [], []];
  for (let at = 0; at < rows.length; at += plan.input.channels) {
    const request = key.encrypt(plan, copyIntoFrames(plan, rows.subarray(at, at + plan.input.channels)));
    const before = process.threadCpuUsage();
    const reply = engine.run(keys, request);
    const { user, system } = process.threadCpuUsage(before);
    times.push((user + system) / 1000);
    const frames = key.decrypt(plan, reply);
    const mean = meanOfFrames(plan, frames);
    for (const value of mean) outputs.push(value);
    spreads.push(rms(frames.map((value, i) => value - mean[i % mean.length])));
  }
  return {
    outputs: new Float64Array(outputs),
    noise: rms(spreads) / Math.sqrt(framesPerBlock(plan) - 1),
    serverMs: times.sort((a, b) => a - b)[Math.floor(times.length / 2)],
  };
}

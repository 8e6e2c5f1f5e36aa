import { presetOf } from '@sotto/dpn-core';
import { decodeKeys, decodeRequest, encodeReply, WireError } from '@sotto/he-codec';
import { LRUCache } from 'lru-cache';
import type { Model } from '../engine.ts';
import { KeyPreparer, type PreparedKeys } from './prepare-keys.ts';
import { SimdEngine } from './simd-engine.ts';

/** An error's class does not survive the way between threads, so a refusal is a value. */
export type Outcome<T> = { value: T } | { refusal: string };

/** Each holds about 100 MB. */
const engines = new LRUCache<string, SimdEngine>({ max: 4 });
const preparers = new Map<string, KeyPreparer>();

function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof WireError) return { refusal: error.message };
    throw error;
  }
}

export function prepareKeys({ message, into }: { message: Uint8Array; into: PreparedKeys }): Outcome<void> {
  return attempt(() => {
    const { preset, keys } = decodeKeys(message);
    const preparer = preparers.get(preset.name) ?? new KeyPreparer(preset);
    preparers.set(preset.name, preparer);
    preparer.prepare(keys, into);
  });
}

export function run({
  model,
  keys,
  request,
}: {
  model: Model;
  keys: PreparedKeys;
  request: Uint8Array;
}): Outcome<Uint8Array> {
  const { hash, plan, weights } = model;
  return attempt(() => {
    const ciphertexts = decodeRequest(presetOf(plan), plan.input, request);
    const engine = engines.get(hash) ?? new SimdEngine(plan, weights);
    engines.set(hash, engine);
    return encodeReply(presetOf(plan), plan.output, engine.run(keys, ciphertexts));
  });
}

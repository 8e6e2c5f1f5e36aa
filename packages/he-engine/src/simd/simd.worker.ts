import { presetOf } from '@sotto/dpn-core';
import { decodeKeys, decodeRequest, encodeReply } from '@sotto/he-codec';
import { LRUCache } from 'lru-cache';
import type { Model } from '../engine.ts';
import { attempt, type Outcome } from '../outcome.ts';
import { KeyPreparer, type PreparedKeys } from './prepare-keys.ts';
import { SimdEngine } from './simd-engine.ts';

/** Each holds about 100 MB. */
const engines = new LRUCache<string, SimdEngine>({ max: 4 });
const preparers = new Map<string, KeyPreparer>();

export function prepareKeys({ message, into }: { message: Uint8Array; into: PreparedKeys }): Outcome<void> {
  return attempt(() => {
    const { preset, keys } = decodeKeys(message);
    const preparer = preparers.getOrInsertComputed(preset.name, () => new KeyPreparer(preset));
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

import type { Plan } from '@sotto/dpn-core';
import { type Preset, WireError } from '@sotto/he-codec';
import type { PreparedKeys } from './simd/prepare-keys.ts';

export interface Model {
  /** Names the plan and weights, so that an engine can keep what it has made of them. */
  hash: string;
  plan: Plan;
  weights: Int32Array;
}

export interface ClientKeys {
  preset: Preset;
  prepared: PreparedKeys;
}

export function checkKeys({ plan }: Model, { preset }: ClientKeys): void {
  if (preset.name !== plan.preset)
    throw new WireError(`This model needs keys for the preset ${plan.preset}.`);
}

/** What a server computes with: wire messages in and out. Malformed ones are refused with a `WireError`. */
export interface Engine {
  /** For the operator, such as "simd, 2 threads". */
  readonly description: string;
  /** How many calls it works on at once. More than that only wait. */
  readonly concurrency: number;
  /** Gets ready for a model, so that its first block is as fast as any other. */
  load(model: Model): Promise<void>;
  prepareKeys(message: Uint8Array): Promise<ClientKeys>;
  /** Takes back the memory of keys. No run with them may be under way, or follow. */
  releaseKeys(keys: ClientKeys): void;
  run(model: Model, keys: ClientKeys, request: Uint8Array): Promise<Uint8Array>;
  close(): Promise<void>;
}

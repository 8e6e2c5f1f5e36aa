import { presetOf } from '@sotto/dpn-core';
import { encodeRequest, SEED_BYTES, WireError } from '@sotto/he-codec';
import { Piscina } from 'piscina';
import type { ClientKeys, Engine, Model } from '../engine.ts';
import { preparedKeyBytes } from '../program/key-layout.ts';
import type { Outcome } from './simd.worker.ts';

/** The SIMD engine on worker threads. Each takes whole blocks, and keeps nothing of a client between them. */
export class SimdPool implements Engine {
  readonly description: string;
  readonly concurrency: number;
  readonly #pool: Piscina;
  readonly #shared = new WeakMap<Int32Array, Int32Array>();

  constructor(threads: number) {
    this.description = `simd, ${threads} ${threads === 1 ? 'thread' : 'threads'}`;
    this.concurrency = threads;
    const filename = new URL('./simd.worker.ts', import.meta.url).href;
    this.#pool = new Piscina({ filename, minThreads: threads, maxThreads: threads });
  }

  /** A block of zeros for each thread lays out its memory and has the kernels optimised. */
  async load(model: Model): Promise<void> {
    const { input } = model.plan;
    const preset = presetOf(model.plan);
    const zero = { body: new Uint32Array(input.level * preset.degree), seeds: [new Uint8Array(SEED_BYTES)] };
    const request = encodeRequest(preset, input, new Array(input.ciphertexts).fill(zero));
    const keys = { preset, prepared: new Int32Array(new SharedArrayBuffer(preparedKeyBytes(preset))) };
    await Promise.all(Array.from({ length: this.concurrency }, () => this.run(model, keys, request)));
  }

  prepareKeys(message: Uint8Array): Promise<ClientKeys> {
    return this.#call('prepareKeys', message);
  }

  async run(model: Model, keys: ClientKeys, request: Uint8Array): Promise<Uint8Array> {
    if (keys.preset.name !== model.plan.preset)
      throw new WireError(`This model needs keys for the preset ${model.plan.preset}.`);
    return this.#call('run', {
      model: { hash: model.hash, plan: model.plan, weights: this.#share(model.weights) },
      keys: keys.prepared,
      request,
    });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #call<T>(name: string, task: unknown): Promise<T> {
    const outcome: Outcome<T> = await this.#pool.run(task, { name });
    if ('refusal' in outcome) throw new WireError(outcome.refusal);
    return outcome.value;
  }

  /** Shared memory goes with each block without being copied, so a new thread needs no other set-up. */
  #share(weights: Int32Array): Int32Array {
    let shared = this.#shared.get(weights);
    if (!shared) {
      shared = new Int32Array(new SharedArrayBuffer(weights.byteLength));
      shared.set(weights);
      this.#shared.set(weights, shared);
    }
    return shared;
  }
}

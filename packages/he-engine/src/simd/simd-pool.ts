import { presetOf } from '@sotto/dpn-core';
import { encodeRequest, PRESETS, type Preset, presetOfKeys, SEED_BYTES } from '@sotto/he-codec';
import { Piscina } from 'piscina';
import { type ClientKeys, checkKeys, type Engine, type Model } from '../engine.ts';
import { type Outcome, unwrap } from '../outcome.ts';
import { preparedKeyBytes } from '../program/key-layout.ts';
import type { PreparedKeys } from './prepare-keys.ts';

/** One client has four blocks under way. Further threads, and their memory, wait until others need them. */
const WARM_THREADS = 4;

/** The SIMD engine on worker threads. Each takes whole blocks, and keeps nothing of a client between them. */
export class SimdPool implements Engine {
  readonly description: string;
  readonly concurrency: number;
  readonly #pool: Piscina;
  readonly #shared = new WeakMap<Int32Array, Int32Array>();
  /**
   * Memory for keys, by degree. A shared buffer is freed only when every thread that saw it has collected it, and
   * its size prompts no collection, so buffers are reused and never dropped.
   */
  readonly #spareKeys = new Map<number, SharedArrayBuffer[]>();
  #isClosed = false;

  constructor(threads: number) {
    this.description = `simd, ${threads} ${threads === 1 ? 'thread' : 'threads'}`;
    this.concurrency = threads;
    const filename = new URL('./simd.worker.ts', import.meta.url).href;
    this.#pool = new Piscina({
      filename,
      minThreads: Math.min(threads, WARM_THREADS),
      maxThreads: threads,
      idleTimeout: Infinity,
    });
    // A thread that dies while idle is replaced like any other, and is no reason to end the process.
    this.#pool.on('error', () => {});
  }

  /** A block of zeros for each thread lays out its memory and has the kernels optimised. */
  async load(model: Model): Promise<void> {
    const { input } = model.plan;
    const preset = presetOf(model.plan);
    const zero = { body: new Uint32Array(input.level * preset.degree), seeds: [new Uint8Array(SEED_BYTES)] };
    const request = encodeRequest(preset, input, new Array(input.ciphertexts).fill(zero));
    const keys = { preset, prepared: this.#takeSpare(preset).fill(0) };
    const runs = Array.from({ length: this.#pool.minThreads }, () => this.run(model, keys, request));
    await Promise.all(runs).finally(() => this.releaseKeys(keys));
  }

  async prepareKeys(message: Uint8Array): Promise<ClientKeys> {
    const preset = presetOfKeys(message);
    const keys = { preset, prepared: this.#takeSpare(preset) };
    try {
      await this.#call('prepareKeys', { message, into: keys.prepared });
      return keys;
    } catch (error) {
      this.releaseKeys(keys);
      throw error;
    }
  }

  releaseKeys({ preset, prepared }: ClientKeys): void {
    this.#spareKeys.getOrInsert(preset.degree, []).push(prepared.buffer);
  }

  async run(model: Model, keys: ClientKeys, request: Uint8Array): Promise<Uint8Array> {
    checkKeys(model, keys);
    return this.#call('run', {
      model: { hash: model.hash, plan: model.plan, weights: this.#share(model.weights) },
      keys: keys.prepared,
      request,
    });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }

  /** A buffer fits every preset of its degree, so that a server with several needs no second stock of them. */
  #takeSpare(preset: Preset): PreparedKeys {
    const bytes = Math.max(...PRESETS.filter(({ degree }) => degree === preset.degree).map(preparedKeyBytes));
    const buffer = this.#spareKeys.get(preset.degree)?.pop() ?? new SharedArrayBuffer(bytes);
    return new Int32Array(buffer, 0, preparedKeyBytes(preset) / 4);
  }

  /** The pool replaces a thread that crashes, and its task gets one more try. */
  async #call<T>(name: string, task: unknown): Promise<T> {
    const send = (): Promise<Outcome<T>> =>
      this.#isClosed ? Promise.reject(new Error('The engine is closed.')) : this.#pool.run(task, { name });
    return unwrap(await send().catch(send));
  }

  /** Shared memory goes with each block without being copied, so a new thread needs no other set-up. */
  #share(weights: Int32Array): Int32Array {
    return this.#shared.getOrInsertComputed(weights, () => {
      const shared = new Int32Array(new SharedArrayBuffer(weights.byteLength));
      shared.set(weights);
      return shared;
    });
  }
}

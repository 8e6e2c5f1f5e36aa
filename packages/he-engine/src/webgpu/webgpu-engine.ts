import { presetOf } from '@sotto/dpn-core';
import { type Ciphertext, encodeReply } from '@sotto/he-codec';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import { type ClientKeys, checkKeys, type Engine, type Model } from '../engine.ts';
import { type Outcome, unwrap } from '../outcome.ts';
import { preparedKeyBytes } from '../program/key-layout.ts';
import { isHardware } from './adapter.ts';
import { checked } from './device.ts';
import { compileKernels, type Kernels } from './kernels.ts';
import type { RequestTask } from './request.worker.ts';
import { residentKeys } from './resident-keys.ts';
import { ResidentModel } from './resident-model.ts';

export interface WebGpuOptions {
  /** Threads for the host's share of each block. */
  threads: number;
  /** The most blocks in one submission. */
  batchBlocks?: number;
  /** The device's memory for clients' keys. */
  keyCacheBytes?: number;
  /** A device that takes longer over a batch counts as hung. */
  hangSeconds?: number;
}

interface Waiting extends PromiseWithResolvers<Ciphertext[]> {
  model: Model;
  keys: ClientKeys;
  request: Ciphertext[];
}

const MAX_MODELS = 4;
/** A GPU that is slower is slower than the CPU. A software adapter is slower, and was asked for all the same. */
const HANG_SECONDS = { hardware: 30, software: 3600 };

/** Runs blocks on a device that it owns. Those that arrive while it is busy leave together as the next batch. */
export class WebGpuEngine implements Engine {
  readonly description: string;
  /** A batch that runs, and one that gathers behind it. */
  readonly concurrency: number;
  readonly #cpu: Engine;
  readonly #device: GPUDevice;
  readonly #batchBlocks: number;
  readonly #keyCacheBytes: number;
  readonly #hangSeconds: number;
  readonly #keys: LRUCache<ClientKeys, GPUBuffer>;
  readonly #requests: Piscina<RequestTask, Outcome<Ciphertext[]>>;
  readonly #kernels = new Map<string, Kernels>();
  readonly #models = new LRUCache<string, ResidentModel>({
    max: MAX_MODELS,
    dispose: (model) => model.destroy(),
  });
  readonly #unanswered = new Set<Waiting>();
  readonly #abandoned = new AbortController();
  #waiting: Waiting[] = [];
  #running = 0;
  #lost: Error | undefined;
  #isHung = false;

  /** `cpu` prepares the keys, so that they serve either engine. */
  constructor(
    device: GPUDevice,
    cpu: Engine,
    { threads, batchBlocks = 8, keyCacheBytes = 2 ** 31, hangSeconds }: WebGpuOptions,
  ) {
    const info = device.adapterInfo;
    this.description = `webgpu, ${info.device || info.description}${isHardware(info) ? '' : ' (software)'}`;
    this.concurrency = 2 * batchBlocks;
    this.#cpu = cpu;
    this.#device = device;
    this.#batchBlocks = batchBlocks;
    this.#keyCacheBytes = keyCacheBytes;
    this.#hangSeconds = hangSeconds ?? HANG_SECONDS[isHardware(info) ? 'hardware' : 'software'];
    this.#keys = residentKeys(device, keyCacheBytes);
    this.#requests = new Piscina({
      filename: new URL('./request.worker.ts', import.meta.url).href,
      name: 'expandRequest',
      minThreads: 1,
      maxThreads: threads,
      idleTimeout: 60_000,
    });
    // A thread that dies while idle is replaced, and is no reason to end the process.
    this.#requests.on('error', () => {});
    device.lost.then(({ message }) => this.#abandon(new Error(`The device was lost: ${message}`)));
  }

  async load(model: Model): Promise<void> {
    if (this.#lost) throw this.#lost;
    await checked(this.#device, () => this.#resident(model));
  }

  prepareKeys(message: Uint8Array): Promise<ClientKeys> {
    return this.#cpu.prepareKeys(message);
  }

  releaseKeys(keys: ClientKeys): void {
    this.#keys.delete(keys);
    this.#cpu.releaseKeys(keys);
  }

  async run(model: Model, keys: ClientKeys, message: Uint8Array): Promise<Uint8Array> {
    const { input, output } = model.plan;
    const preset = presetOf(model.plan);
    checkKeys(model, keys);
    const request = unwrap(await this.#requests.run({ preset, shape: input, message }));
    if (this.#lost) throw this.#lost;
    const block = { model, keys, request, ...Promise.withResolvers<Ciphertext[]>() };
    this.#unanswered.add(block);
    this.#waiting.push(block);
    this.#startBatches();
    return encodeReply(preset, output, await block.promise.finally(() => this.#unanswered.delete(block)));
  }

  async close(): Promise<void> {
    this.#abandon(new Error('The engine is closed.'));
    this.#keys.clear();
    this.#models.clear();
    // Dawn would block this thread until the device is idle.
    if (!this.#isHung) this.#device.destroy();
    // `destroy` would turn a reply that is on its way into an uncaught error.
    await this.#requests.close();
  }

  #abandon(reason: Error): void {
    this.#lost ??= reason;
    this.#waiting = [];
    for (const { reject } of this.#unanswered) reject(this.#lost);
    this.#abandoned.abort();
  }

  /** An idle device takes whatever waits. A full batch is also submitted behind a running one. */
  #startBatches(): void {
    while (this.#running < 2 && this.#waiting.length >= (this.#running === 0 ? 1 : this.#batchBlocks)) {
      this.#running++;
      this.#runBatch().finally(() => {
        this.#running--;
        this.#startBatches();
      });
    }
  }

  /** The block that has waited longest, and others for the same model. */
  async #runBatch(): Promise<void> {
    const [first, ...others] = this.#waiting;
    const batch = [first];
    const done = checked(this.#device, () => {
      const resident = this.#resident(first.model);
      batch.push(
        ...others.filter(({ model }) => model.hash === first.model.hash).slice(0, resident.capacity - 1),
      );
      const blocks = batch.map(({ keys, request }) => ({ keys: this.#keys.memo(keys), request }));
      return resident.run(blocks, this.#abandoned.signal);
    });
    this.#waiting = others.filter((block) => !batch.includes(block));
    // Not every driver resets a device that hangs.
    using _watchdog = setTimeout(() => {
      this.#isHung = true;
      this.#abandon(new Error(`The device gave no answer in ${this.#hangSeconds} s.`));
    }, 1000 * this.#hangSeconds).unref();
    try {
      for (const [i, reply] of (await done).entries()) batch[i].resolve(reply);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  #resident(model: Model): ResidentModel {
    const known = this.#models.get(model.hash);
    if (known) return known;
    const preset = presetOf(model.plan);
    const kernels = this.#kernels.getOrInsertComputed(preset.name, () =>
      compileKernels(this.#device, preset),
    );
    // The keys of one batch must not evict each other.
    const clients = Math.floor(this.#keyCacheBytes / preparedKeyBytes(preset));
    if (clients < 1) throw new Error("The device's key cache is smaller than one client's keys.");
    const resident = new ResidentModel(this.#device, kernels, model, Math.min(this.#batchBlocks, clients));
    this.#models.set(model.hash, resident);
    return resident;
  }
}

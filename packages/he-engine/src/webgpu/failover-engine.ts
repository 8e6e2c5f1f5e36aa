import { presetOf } from '@sotto/dpn-core';
import { WireError } from '@sotto/he-codec';
import type { ClientKeys, Engine, Model } from '../engine.ts';
import { randomKeys, randomRequest } from './random-messages.ts';

/**
 * Uses the GPU for a model only after it has matched the CPU on a random block. At the GPU's first failure the
 * CPU takes over for good, starting with the blocks that were under way.
 */
export class FailoverEngine implements Engine {
  readonly #cpu: Engine;
  readonly #onFailover: (reason: Error) => void;
  readonly #checks = new Map<string, Promise<void>>();
  #gpu: Engine | undefined;
  #gpuClosed: Promise<unknown> | undefined;

  constructor(gpu: Engine, cpu: Engine, onFailover: (reason: Error) => void) {
    this.#gpu = gpu;
    this.#cpu = cpu;
    this.#onFailover = onFailover;
  }

  get description(): string {
    return this.#gpu?.description ?? `${this.#cpu.description} (the GPU failed)`;
  }

  get concurrency(): number {
    return (this.#gpu ?? this.#cpu).concurrency;
  }

  /** The CPU gets ready too, so that it takes over at full speed. */
  async load(model: Model): Promise<void> {
    await this.#cpu.load(model);
    await this.#check(model);
  }

  prepareKeys(message: Uint8Array): Promise<ClientKeys> {
    return this.#cpu.prepareKeys(message);
  }

  releaseKeys(keys: ClientKeys): void {
    (this.#gpu ?? this.#cpu).releaseKeys(keys);
  }

  async run(model: Model, keys: ClientKeys, request: Uint8Array): Promise<Uint8Array> {
    await this.#check(model);
    try {
      if (this.#gpu) return await this.#gpu.run(model, keys, request);
    } catch (error) {
      if (error instanceof WireError) throw error;
      this.#failOver(error as Error);
    }
    return this.#cpu.run(model, keys, request);
  }

  async close(): Promise<void> {
    this.#closeGpu();
    await Promise.all([this.#gpuClosed, this.#cpu.close()]);
  }

  #check(model: Model): Promise<void> {
    return this.#checks.getOrInsertComputed(model.hash, () =>
      this.#compare(model).catch((error) => this.#failOver(error)),
    );
  }

  async #compare(model: Model): Promise<void> {
    const gpu = this.#gpu;
    if (!gpu) return;
    await gpu.load(model);
    const keys = await this.#cpu.prepareKeys(randomKeys(presetOf(model.plan)));
    const request = randomRequest(model.plan);
    const [actual, expected] = await Promise.all(
      [gpu, this.#cpu].map((engine) => engine.run(model, keys, request)),
    );
    this.releaseKeys(keys);
    if (Buffer.compare(actual, expected) !== 0)
      throw new Error("Its result for a test block was not the CPU's.");
  }

  #failOver(reason: Error): void {
    if (!this.#gpu) return;
    this.#closeGpu();
    this.#onFailover(reason);
  }

  #closeGpu(): void {
    // A broken device may fail to close, and nothing more is wanted of it.
    this.#gpuClosed ??= Promise.allSettled([this.#gpu?.close()]);
    this.#gpu = undefined;
  }
}

import { hash } from 'node:crypto';
import { presetOfKeys } from '@sotto/he-codec';
import type { ClientKeys, Engine, Model, PreparedKeys } from '@sotto/he-engine';

/** Computes nothing: a reply names the keys that it was made with. While it is held, blocks stay in it. */
export class StandInEngine implements Engine {
  readonly description = 'stand-in';
  readonly concurrency = 1;
  /** The ids of the keys of the blocks that have started, and 'keys' for each preparation. */
  readonly started: string[] = [];
  readonly held = new Map<ClientKeys, string>();
  #gate: PromiseWithResolvers<void> | undefined;

  hold(): void {
    this.#gate = Promise.withResolvers();
  }

  resume(): void {
    this.#gate?.resolve();
  }

  async load(): Promise<void> {}

  async prepareKeys(message: Uint8Array): Promise<ClientKeys> {
    const keys = { preset: presetOfKeys(message), prepared: {} as PreparedKeys };
    this.started.push('keys');
    this.held.set(keys, hash('sha256', message));
    return keys;
  }

  releaseKeys(keys: ClientKeys): void {
    this.held.delete(keys);
  }

  async run(_model: Model, keys: ClientKeys): Promise<Uint8Array> {
    this.started.push(this.held.get(keys) ?? 'released');
    await this.#gate?.promise;
    return Buffer.from(this.held.get(keys) ?? 'released');
  }

  async close(): Promise<void> {
    this.resume();
  }
}

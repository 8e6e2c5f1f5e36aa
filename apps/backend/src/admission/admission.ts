import { presetOfKeys } from '@sotto/he-codec';
import { type Engine, type Model, preparedKeyBytes } from '@sotto/he-engine';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import { Capacity, hasPlace } from './capacity.ts';
import { type Client, Clients } from './clients.ts';
import { Scheduler, type Sender } from './scheduler.ts';

export interface Answered {
  reply: Uint8Array;
  waitSeconds: number;
  runSeconds: number;
}

const full = (): Refusal => new Refusal('busy', 'The server has all the speakers that it can serve.', 3);

/** Decides whose keys are kept and whose blocks are run, and is the only caller of the engine's work. */
export class Admission {
  readonly clients: Clients;
  readonly scheduler: Scheduler;
  readonly #engine: Engine;
  readonly #settings: Settings;
  readonly #capacity = new Capacity();
  /** All keys together count as one sender, so that no flood of them weighs more than one file. */
  readonly #newcomers: Sender = { lastTurn: 0 };
  #blocks = 0;

  constructor(engine: Engine, settings: Settings) {
    this.#engine = engine;
    this.#settings = settings;
    this.scheduler = new Scheduler(() => engine.concurrency);
    this.clients = new Clients({
      maxBytes: 1e6 * settings.keyMemory,
      idleSeconds: settings.idleSeconds,
      onEvict: (keys) => engine.releaseKeys(keys),
    });
  }

  get maxSpeakers(): number {
    const plans = this.clients.live.map(({ plan }) => plan);
    return this.#settings.speakers ?? this.#capacity.speakers(this.#engine.concurrency, plans);
  }

  /** Refuses a newcomer whose keys or blocks would find no room now. It promises nothing for later. */
  checkRoom(address: string, preparedBytes: number): void {
    const holders = this.clients.live.map((use) => use.address);
    if (!hasPlace(this.maxSpeakers, holders, address) || !this.clients.hasRoom(preparedBytes)) throw full();
  }

  async addKeys(id: string, message: Uint8Array, gone: AbortSignal): Promise<void> {
    const bytes = preparedKeyBytes(presetOfKeys(message));
    const isAdded = await this.scheduler.run(this.#newcomers, gone, () =>
      this.clients.add(id, bytes, () => this.#engine.prepareKeys(message)),
    );
    if (!isAdded) throw full();
  }

  /** Whether this is a live speaker with room for another block. */
  expectsBlock(id: string): boolean {
    const client = this.clients.get(id);
    return !!client && this.clients.isLive(client) && client.blocks < this.#settings.clientQueue;
  }

  /** Calls `receive` only once the block is accepted, so that a refusal costs no memory. */
  async runBlock(
    id: string,
    address: string,
    model: Model,
    receive: () => Promise<Uint8Array>,
    gone: AbortSignal,
  ): Promise<Answered> {
    const client = this.#accept(id, address);
    client.latestUse = { address, plan: model.plan };
    client.blocks++;
    this.#blocks++;
    try {
      const request = await receive();
      const receivedMs = performance.now();
      return await this.scheduler.run(client, gone, async () => {
        const startedMs = performance.now();
        const reply = await this.#engine.run(model, client.keys, request);
        const runSeconds = (performance.now() - startedMs) / 1000;
        this.#capacity.record(model.plan, runSeconds);
        this.clients.markAnswered(id, client);
        return { reply, waitSeconds: (startedMs - receivedMs) / 1000, runSeconds };
      });
    } finally {
      client.blocks--;
      this.#blocks--;
    }
  }

  #accept(id: string, address: string): Client {
    const client = this.clients.get(id);
    const { clientQueue, queue } = this.#settings;
    if (!client) throw new Refusal('keys-missing', 'This server does not hold those keys. Send them again.');
    if (!this.clients.isLive(client)) this.checkRoom(address, 0);
    if (client.blocks >= clientQueue)
      throw new Refusal('too-many', `A client may have ${clientQueue} blocks under way.`, 1);
    if (client.blocks > 0 && this.#blocks >= queue) throw new Refusal('busy', 'The queue is full.', 1);
    return client;
  }
}

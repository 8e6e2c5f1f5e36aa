import type { Plan } from '@sotto/dpn-core';
import type { ClientKeys } from '@sotto/he-engine';
import type { Sender } from './scheduler.ts';

/** New keys are safe for this long, so that their first block finds them. */
const FIRST_BLOCK_MS = 3000;

/** Where a block came from, and what it runs. */
export interface Use {
  address: string;
  plan: Plan;
}

export interface Client extends Sender {
  readonly keys: ClientKeys;
  readonly bytes: number;
  readonly addedMs: number;
  /** Blocks that are arriving, waiting or running. */
  blocks: number;
  answeredMs: number;
  latestUse?: Use;
}

export interface ClientsOptions {
  maxBytes: number;
  idleSeconds: number;
  onEvict(keys: ClientKeys): void;
}

/**
 * The cache of keys, and all that the server knows of its clients. A client is live while it has a block under
 * way, and for `idleSeconds` after an answer. The others make room for newcomers, least recently used first.
 */
export class Clients {
  readonly #options: ClientsOptions;
  readonly #clients = new Map<string, Client>();
  #bytes = 0;

  constructor(options: ClientsOptions) {
    this.#options = options;
  }

  get size(): number {
    return this.#clients.size;
  }

  /** Counts the keys that are being prepared, too. */
  get bytes(): number {
    return this.#bytes;
  }

  /** Each live client's latest use. */
  get live(): Use[] {
    return [...this.#clients.values()].flatMap((client) => (this.isLive(client) && client.latestUse) || []);
  }

  get(id: string): Client | undefined {
    return this.#clients.get(id);
  }

  isLive({ blocks, answeredMs }: Client): boolean {
    return blocks > 0 || performance.now() - answeredMs < 1000 * this.#options.idleSeconds;
  }

  markAnswered(id: string, client: Client): void {
    client.answeredMs = performance.now();
    this.#clients.delete(id);
    this.#clients.set(id, client);
  }

  hasRoom(bytes: number): boolean {
    return this.#victims(bytes) !== undefined;
  }

  /** Makes room before `prepare` takes it. Returns false if there is none to make. */
  async add(id: string, bytes: number, prepare: () => Promise<ClientKeys>): Promise<boolean> {
    if (this.#clients.has(id)) return true;
    const victims = this.#victims(bytes);
    if (!victims) return false;
    for (const [victimId, victim] of victims) {
      this.#clients.delete(victimId);
      this.#bytes -= victim.bytes;
      this.#options.onEvict(victim.keys);
    }
    this.#bytes += bytes;
    const keys = await prepare().finally(() => {
      this.#bytes -= bytes;
    });
    if (this.#clients.has(id)) this.#options.onEvict(keys);
    else {
      this.#clients.set(id, {
        keys,
        bytes,
        addedMs: performance.now(),
        blocks: 0,
        lastTurn: 0,
        answeredMs: -Infinity,
      });
      this.#bytes += bytes;
    }
    return true;
  }

  #victims(bytes: number): [string, Client][] | undefined {
    const graceMs = Math.min(FIRST_BLOCK_MS, 1000 * this.#options.idleSeconds);
    const victims: [string, Client][] = [];
    let missing = this.#bytes + bytes - this.#options.maxBytes;
    for (const [id, client] of this.#clients) {
      if (missing <= 0) break;
      if (this.isLive(client) || performance.now() - client.addedMs < graceMs) continue;
      victims.push([id, client]);
      missing -= client.bytes;
    }
    return missing <= 0 ? victims : undefined;
  }
}

import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface LinkSpeed {
  upMbits: number;
  downMbits: number;
  roundTripMs: number;
}

export const UNLIMITED: LinkSpeed = { upMbits: Infinity, downMbits: Infinity, roundTripMs: 0 };

/** A loopback TCP proxy that is as slow as a real link. All connections share it; there is no slow start or loss. */
export class Link {
  speed: LinkSpeed;
  port = 0;
  readonly bytes = { up: 0, down: 0 };
  /** When each direction has carried all that it has been given. */
  readonly #freeAtMs = { up: 0, down: 0 };
  readonly #sockets = new Set<Socket>();
  readonly #listener;

  constructor(serverPort: number, speed: LinkSpeed) {
    this.speed = speed;
    this.#listener = createServer({ noDelay: true }, (browser) => {
      const server = connect({ host: '127.0.0.1', port: serverPort, noDelay: true });
      // The handshake takes one round trip.
      this.#carry(browser, server, 'up', sleep(this.speed.roundTripMs));
      this.#carry(server, browser, 'down', Promise.resolve());
    });
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start(): Promise<this> {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    this.port = (this.#listener.address() as AddressInfo).port;
    return this;
  }

  close(): void {
    this.#listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  async #carry(from: Socket, to: Socket, direction: 'up' | 'down', opened: Promise<void>): Promise<void> {
    this.#sockets.add(from);
    from.on('error', () => to.destroy()).on('close', () => this.#sockets.delete(from));
    const until = async (ms: number): Promise<void> => {
      if (ms > performance.now()) await sleep(ms - performance.now());
    };
    let delivered = opened;
    await opened;
    try {
      for await (const chunk of from) {
        const wireMs = (8 * chunk.length) / (1000 * this.speed[`${direction}Mbits`]);
        const leavesAtMs = Math.max(performance.now(), this.#freeAtMs[direction]) + wireMs;
        this.#freeAtMs[direction] = leavesAtMs;
        delivered = delivered.then(async () => {
          await until(leavesAtMs + this.speed.roundTripMs / 2);
          this.bytes[direction] += chunk.length;
          to.write(chunk);
        });
        // Reading on a little early keeps the link full, though timers fire late.
        await until(leavesAtMs - 5);
      }
      await delivered;
      to.end();
    } catch {
      to.destroy();
    }
  }
}

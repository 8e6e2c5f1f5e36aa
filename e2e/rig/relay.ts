import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Sent {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
  atMs: number;
}

export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer | string;
}

/** Answers in the server's place. `forward` asks the server; a throw cuts the connection. */
export type Meddler = (sent: Sent, forward: (url?: string) => Promise<Answer>) => Promise<Answer> | Answer;

export const isBlock = ({ method }: Sent): boolean => method === 'POST';

/** Stands between the browser and the server, where it sees the requests of every worker too. */
export class Relay {
  readonly log: Sent[] = [];
  meddle: Meddler = (_, forward) => forward();
  port = 0;
  readonly #serverPort: number;
  readonly #listener = createServer((incoming, outgoing) => {
    this.#answer(incoming).then(
      ({ status, headers, body }) => outgoing.writeHead(status, headers).end(body),
      () => outgoing.destroy(),
    );
  });

  constructor(serverPort: number) {
    this.#serverPort = serverPort;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  get blocks(): Sent[] {
    return this.log.filter(isBlock);
  }

  async start(): Promise<this> {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    this.port = (this.#listener.address() as AddressInfo).port;
    return this;
  }

  close(): void {
    this.#listener.close().closeAllConnections();
  }

  async #answer(incoming: IncomingMessage): Promise<Answer> {
    const { method = '', url = '', headers } = incoming;
    const sent = { method, url, headers, atMs: performance.now(), body: await buffer(incoming) };
    this.log.push(sent);
    return this.meddle(sent, async (path = url) => {
      const onward = request({
        host: '127.0.0.1',
        port: this.#serverPort,
        method,
        path,
        headers,
        agent: false,
      });
      const [reply]: IncomingMessage[] = await once(onward.on('error', () => {}).end(sent.body), 'response');
      const { connection: _, ...replyHeaders } = reply.headers;
      return { status: reply.statusCode ?? 0, headers: replyHeaders, body: await buffer(reply) };
    });
  }
}

import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Settings } from '../settings.ts';

/** Longer than nginx keeps an idle connection, so that it never sends into one that we are closing. */
const KEEP_ALIVE_MS = 65_000;
/** Ends a connection on which nothing moves, such as one whose client does not read. */
const SILENCE_MS = 120_000;
const SWEEP_MS = 50;

export interface Listener {
  url: string;
  /** Takes no more connections, and cuts those that are still at work after `seconds`. */
  stop(seconds: number): Promise<void>;
}

export async function listen(app: RequestListener, settings: Settings): Promise<Listener> {
  const { host, port, connections, stallSeconds } = settings;
  const server = createServer(
    {
      headersTimeout: 1000 * stallSeconds,
      // `readBody` times bodies by their progress.
      requestTimeout: 0,
      keepAliveTimeout: KEEP_ALIVE_MS,
      connectionsCheckingInterval: 1000,
    },
    app,
  ).setTimeout(SILENCE_MS);
  server.maxConnections = connections;
  // Node does not count a connection as idle before its first request, and browsers open such ones ahead of need.
  const unused = new Set<Socket>();
  server.on('connection', (socket) => unused.add(socket.on('close', () => unused.delete(socket))));
  server.on('request', ({ socket }) => unused.delete(socket));
  await once(server.listen(port, host), 'listening');
  const closed = new Promise((resolve) => server.on('close', resolve));
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async stop(seconds) {
      server.close();
      for (const socket of unused) socket.destroy();
      // A client that keeps its connection busy gets one more answer on it.
      server.prependListener('request', (_request, response) => response.setHeader('Connection', 'close'));
      const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
      const cut = setTimeout(() => server.closeAllConnections(), 1000 * seconds);
      await closed;
      clearInterval(sweep);
      clearTimeout(cut);
    },
  };
}

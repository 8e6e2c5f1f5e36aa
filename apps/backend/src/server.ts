import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import { readBundles } from '@sotto/dpn-core/store';
import { SimdPool } from '@sotto/he-engine';
import { createApp } from './app.ts';

export interface ServerOptions {
  /** A folder of bundles. */
  models: string;
  host?: string;
  /** Default: any free port. */
  port?: number;
  page?: string;
  threads?: number;
}

export interface Server {
  url: string;
  close(): Promise<void>;
}

export async function startServer({
  models,
  host = '127.0.0.1',
  port = 0,
  page,
  threads = availableParallelism(),
}: ServerOptions): Promise<Server> {
  const { bundles, damaged } = await readBundles(models);
  for (const { folder, reason } of damaged) console.error(`Skipping the model in ${folder}: ${reason}`);
  if (bundles.length === 0) throw new Error(`There is no sound model in ${models}.`);
  const engine = new SimdPool(threads);
  const server = createApp({ bundles, engine, page }).listen(port, host);
  try {
    await once(server, 'listening');
    await Promise.all(
      bundles.map(({ hash, manifest, weights }) => engine.load({ hash, plan: manifest.plan, weights })),
    );
  } catch (error) {
    await engine.close();
    throw error;
  }
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: async () => {
      server.close();
      server.closeAllConnections();
      await engine.close();
    },
  };
}

// The real server and engine, slowed to two blocks at a time of 250 ms each. With the tiny plan it queues, refuses
// and holds keys like a two-core server, and leaves the cores nearly idle.
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../apps/backend/src/index.ts';
import { type Engine, SimdPool } from '../../packages/he-engine/src/index.ts';

const BLOCK_MS = 250;

class PacedPool extends SimdPool {
  override async run(...block: Parameters<Engine['run']>): Promise<Uint8Array> {
    return (await Promise.all([super.run(...block), sleep(BLOCK_MS)]))[0];
  }
}

const settings = {
  ...JSON.parse(process.argv[2]),
  threads: 2,
  port: process.env.SOTTO_PORT,
  logLevel: 'warn',
};
console.log((await startServer(settings, { engine: new PacedPool(2) })).url);

import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { modelOf } from '../../apps/backend/src/models.ts';
import { RemoteNetwork } from '../../packages/client/src/http/remote-network.ts';
import { ServerLink } from '../../packages/client/src/http/server-link.ts';
import { hopFrames, presetOf } from '../../packages/dpn-core/src/index.ts';
import type { Bundle } from '../../packages/dpn-core/src/store.ts';
import { SimdPool } from '../../packages/he-engine/src/index.ts';
import { randomKeys, randomRequest } from '../../packages/he-engine/src/webgpu/random-messages.ts';
import { FRAME_SECONDS } from '../../packages/speech/src/features/format.ts';
import type { Target } from './server.ts';

/** As in the SDK. */
const BLOCKS_IN_FLIGHT = 4;
const FIRST_SEED = 8;

export const hopSecondsOf = ({ manifest }: Bundle): number => hopFrames(manifest.plan) * FRAME_SECONDS;

/** The SDK's HTTP layer, retries and all, with random residues for keys and blocks: they cost a server the same. */
export class Speaker {
  readonly keys: Uint8Array<ArrayBuffer>;
  readonly requests: Uint8Array<ArrayBuffer>[];
  /** Each reply's hash, and which of `requests` it answered. */
  readonly replies: { request: number; hash: string }[] = [];
  readonly network: RemoteNetwork;

  /** Speakers whose keys differ in a seed of the relinearisation key, so that each gets replies of its own. */
  static many({ server, bundle }: Target, count: number): Speaker[] {
    const { plan } = bundle.manifest;
    const keys = randomKeys(presetOf(plan));
    const requests = [0, 1].map(() => new Uint8Array(randomRequest(plan)));
    return Array.from({ length: count }, () => {
      const own = new Uint8Array(keys);
      crypto.getRandomValues(own.subarray(FIRST_SEED, FIRST_SEED + 16));
      const link = new ServerLink({ server: server.url, retrySeconds: Infinity });
      return new Speaker(new RemoteNetwork(link, bundle.hash, plan, own), own, requests);
    });
  }

  private constructor(network: RemoteNetwork, keys: Speaker['keys'], requests: Speaker['requests']) {
    this.network = network;
    this.keys = keys;
    this.requests = requests;
  }

  /** Sends a block every `hopSeconds`, or a file if that is 0. Returns how late each reply came, in seconds. */
  async speak(blocks: number, hopSeconds: number, signal?: AbortSignal): Promise<number[]> {
    const startMs = performance.now();
    const delays: Promise<number>[] = [];
    for (let block = 0; block < blocks; block++) {
      const dueMs = startMs + 1000 * hopSeconds * block;
      await sleep(Math.max(0, dueMs - performance.now()));
      await delays[block - BLOCKS_IN_FLIGHT];
      const request = block % this.requests.length;
      const delay = this.network.run(this.requests[request], signal).then(({ bytes }) => {
        this.replies.push({ request, hash: hash('sha256', bytes) });
        return (performance.now() - dueMs) / 1000;
      });
      delay.catch(() => {}); // It is awaited later.
      delays.push(delay);
    }
    return Promise.all(delays);
  }
}

/** Compares every reply, bit for bit, with that of an engine that serves nobody else. */
export async function checkReplies(
  { bundle }: Target,
  speakers: Speaker[],
): Promise<{ right: number; wrong: number }> {
  const engine = new SimdPool(1);
  const counts = { right: 0, wrong: 0 };
  for (const speaker of speakers.filter(({ replies }) => replies.length > 0)) {
    const keys = await engine.prepareKeys(speaker.keys);
    const expected = await Promise.all(
      speaker.requests.map(async (request) =>
        hash('sha256', await engine.run(modelOf(bundle), keys, request)),
      ),
    );
    for (const reply of speaker.replies) counts[reply.hash === expected[reply.request] ? 'right' : 'wrong']++;
    engine.releaseKeys(keys);
  }
  await engine.close();
  return counts;
}

/** Seconds, to the hundredth. */
export function spreadOf(delays: number[]): { median: number; p99: number; worst: number } {
  const sorted = delays.toSorted((a, b) => a - b);
  const at = (share: number): number => Number(sorted[Math.floor(share * (sorted.length - 1))].toFixed(2));
  return { median: at(0.5), p99: at(0.99), worst: at(1) };
}

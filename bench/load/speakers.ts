// The most live speakers of the shipped model with none falling behind: every reply comes before its speaker's
// next block is due. The search starts from the engine's throughput, so that a backlog cannot pass by growing slowly.
import { setTimeout as sleep } from 'node:timers/promises';
import { finish, realServer } from './server.ts';
import { hopSecondsOf, Speaker, spreadOf } from './speaker.ts';

const TRIAL_BLOCKS = 15;
const MAX_TRIALS = 4;
const GAUGE_MS = 6000;
/** Enough to fill a GPU's batches. */
const GAUGE_STREAMS = 96;
const JOINING_AT_ONCE = 16;

const target = await realServer({
  SOTTO_SPEAKERS: '100000',
  SOTTO_KEY_MEMORY: '100000',
  SOTTO_KEYS_PER_MINUTE: '100000',
  SOTTO_REQUESTS_PER_MINUTE: '100000',
  SOTTO_CLIENT_QUEUE: '1000',
});
const hopSeconds = hopSecondsOf(target.bundle);

async function blocksPerSecond(): Promise<number> {
  const [{ network, requests }] = Speaker.many(target, 1);
  await network.sendKeys();
  const startMs = performance.now();
  let blocks = 0;
  const stream = async (): Promise<void> => {
    for (; performance.now() - startMs < GAUGE_MS; blocks++) await network.run(requests[0]);
  };
  await Promise.all(Array.from({ length: GAUGE_STREAMS }, stream));
  return (1000 * blocks) / (performance.now() - startMs);
}

const ceiling = (await blocksPerSecond()) * hopSeconds;
const speakers = Speaker.many(target, Math.floor(ceiling));
// Keys go to the server, and with a first block to its GPU, only once: that is not the steady load.
const newcomers = speakers.values();
async function join(): Promise<void> {
  for (const { network, requests } of newcomers) {
    await network.sendKeys();
    await network.run(requests[0]);
  }
}
await Promise.all(Array.from({ length: JOINING_AT_ONCE }, join));

const trials = [];
for (let count = speakers.length; count > 0 && trials.length < MAX_TRIALS; count = Math.floor(0.95 * count)) {
  const speak = async (speaker: Speaker): Promise<number[]> => {
    await sleep(1000 * hopSeconds * Math.random());
    return speaker.speak(TRIAL_BLOCKS, hopSeconds);
  };
  const replySeconds = spreadOf((await Promise.all(speakers.slice(0, count).map(speak))).flat());
  trials.push({ count, replySeconds });
  if (replySeconds.worst <= hopSeconds)
    await finish(target, { speakers: count, ceiling: Number(ceiling.toFixed(1)), trials });
}
await finish(target, { speakers: null, trials }, false);

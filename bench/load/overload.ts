// Ten times as many speakers as the server can take, for ten minutes, with every default limit. One that gets a place
// speaks for half a minute, rests, and queues again, so that keys are evicted and sent all the time.
import { setTimeout as sleep } from 'node:timers/promises';
import { PACE_SECONDS } from '../../apps/backend/src/admission/capacity.ts';
import { finish, pacedServer, readMetrics, residentMb } from './server.ts';
import { checkReplies, Speaker, spreadOf } from './speaker.ts';

const SPEAKERS = 90;
const MINUTES = 10;
const TURN_BLOCKS = 20;
const REST_MS = 15_000;

const target = await pacedServer();
const speakers = Speaker.many(target, SPEAKERS);
const over = AbortSignal.timeout(60_000 * MINUTES);
const delays: number[] = [];
const failures: string[] = [];

async function visit(speaker: Speaker): Promise<void> {
  await sleep(5000 * Math.random());
  for (;;) {
    await speaker.speak(1, 0, over);
    await sleep(1000 * PACE_SECONDS);
    delays.push(...(await speaker.speak(TURN_BLOCKS, PACE_SECONDS, over)));
    await sleep(REST_MS);
  }
}
for (const speaker of speakers) visit(speaker).catch((error) => over.aborted || failures.push(error.message));

const peakMbByMinute: number[] = new Array(MINUTES).fill(0);
for (const startMs = performance.now(); !over.aborted; await sleep(2000)) {
  const minute = Math.min(MINUTES - 1, Math.floor((performance.now() - startMs) / 60_000));
  peakMbByMinute[minute] = Math.max(peakMbByMinute[minute], await residentMb(target));
}

const metrics = await readMetrics(target);
const answers = (labels: string): number => metrics(`sotto_requests_total{.*${labels}.*}`);
const replies = await checkReplies(target, speakers);
await finish(
  target,
  {
    places: metrics('sotto_speakers_limit'),
    peakMbByMinute,
    replies,
    replySeconds: spreadOf(delays),
    keysTaken: answers('status="204"'),
    refused: answers('status="(429|503)"'),
    serverErrors: answers('status="500"'),
    failures,
  },
  replies.wrong + failures.length + answers('status="500"') === 0,
);

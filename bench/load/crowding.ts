// Live speakers beside a long file, a flood of keys and 100 uploads that trickle, all from their own address.
import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACE_SECONDS } from '../../apps/backend/src/admission/capacity.ts';
import { paths } from '../../packages/he-codec/src/index.ts';
import { finish, pacedServer, readMetrics, residentMb } from './server.ts';
import { checkReplies, Speaker, spreadOf } from './speaker.ts';

const LIVE_BLOCKS = 40;

const target = await pacedServer({ speakers: 9 });
const [file, ...others] = Speaker.many(target, 47);
const [live, flood] = [others.slice(0, 6), others.slice(6)];
for (const speaker of [file, ...live]) await speaker.speak(1, 0);

/** Sends a byte a second, and returns its answer's status. */
function trickle(): Promise<number> {
  const upload = request(`${target.server.url}/${paths.keys(randomBytes(32).toString('hex'))}`, {
    method: 'PUT',
  });
  const timer = setInterval(() => upload.write('x'), 1000);
  return new Promise<number>((resolve) => {
    upload.on('response', ({ statusCode = 0 }) => resolve(statusCode)).on('error', () => resolve(0));
  }).finally(() => {
    clearInterval(timer);
    upload.destroy();
  });
}

const over = new AbortController();
const speaking = Promise.all(
  live.map((speaker, i) => sleep(200 * i).then(() => speaker.speak(LIVE_BLOCKS, PACE_SECONDS))),
);
file.speak(100_000, 0, over.signal).catch(() => {});
const statuses = await Promise.all(Array.from({ length: 100 }, trickle));
for (const { network } of flood) network.sendKeys().catch(() => {});
const liveReplySeconds = spreadOf((await speaking).flat());
over.abort();

const slowUploads = Object.fromEntries(
  [...new Set(statuses)].map((status) => [status, statuses.filter((other) => other === status).length]),
);
const keysTaken = (await readMetrics(target))('sotto_requests_total{.*status="204"}');
const serverMb = await residentMb(target);
const replies = await checkReplies(target, [file, ...live]);
await finish(
  target,
  { liveReplySeconds, fileBlocks: file.replies.length, slowUploads, keysTaken, serverMb, replies },
  replies.wrong === 0,
);

// Twenty speakers behind one address, whose only server is killed in mid-sentence and started again.
import { setTimeout as sleep } from 'node:timers/promises';
import { finish, pacedServer, readMetrics } from './server.ts';
import { checkReplies, Speaker } from './speaker.ts';

const SPEAKERS = 20;
const BLOCKS = 20;
/** Slower than speech, so that the paced server can carry all twenty. */
const HOP_SECONDS = 4;

const target = await pacedServer({ speakers: SPEAKERS });
const speakers = Speaker.many(target, SPEAKERS);
await Promise.all(speakers.map((speaker) => speaker.speak(1, 0)));
const speaking = Promise.all(speakers.map((speaker) => speaker.speak(BLOCKS, HOP_SECONDS)));
await sleep(10_000);
await target.server.stop('SIGKILL');
await target.server.start();

const readyMs = performance.now();
const before = speakers.map(({ replies }) => replies.length);
while (speakers.some(({ replies }, i) => replies.length === before[i])) await sleep(100);
const allBackSeconds = Math.round((performance.now() - readyMs) / 100) / 10;
await speaking;

const keysSentAgain = (await readMetrics(target))('sotto_requests_total{.*status="204"}');
const replies = await checkReplies(target, speakers);
await finish(target, { allBackSeconds, keysSentAgain, replies }, replies.right === SPEAKERS * (BLOCKS + 1));

// The server's time for a second of speech, and its memory, while one client sends a file to the shipped model.
import { finish, readMetrics, realServer, residentMb } from './server.ts';
import { hopSecondsOf, Speaker } from './speaker.ts';

const BLOCKS = 80;

const target = await realServer();
const [client] = Speaker.many(target, 1);
let peakMb = 0;
const watch = setInterval(async () => {
  peakMb = Math.max(peakMb, await residentMb(target));
}, 500);
await client.speak(4, 0);
const before = await readMetrics(target);
const seconds = Math.max(...(await client.speak(BLOCKS, 0)));
clearInterval(watch);
const after = await readMetrics(target);
const grown = (metric: string): number => after(metric) - before(metric);
const speechSeconds = BLOCKS * hopSecondsOf(target.bundle);

await finish(target, {
  secondsPerSpeechSecond: Number((seconds / speechSeconds).toFixed(3)),
  coreSecondsPerSpeechSecond: Number((grown('process_cpu_seconds_total') / speechSeconds).toFixed(3)),
  engineMsPerBlock: Math.round((1000 * grown('sotto_block_run_seconds_sum')) / BLOCKS),
  speakersAdmitted: after('sotto_speakers_limit'),
  peakMb,
});

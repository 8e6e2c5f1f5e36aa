// One recording of 10,000 blocks through the whole SDK and `sotto serve`, with the tests' model of tones.
import { join } from 'node:path';
import { Sotto } from '../../packages/client/src/index.ts';
import { TONES, writeToneModel } from '../../test/tone-model.ts';
import { finish, realServer, residentMb, scratchFolder } from './server.ts';

const BLOCKS = 10_000;

const folder = join(scratchFolder(), 'tones');
const model = await writeToneModel(folder);
const target = await realServer({ SOTTO_THREADS: '1', SOTTO_ENGINE: 'simd' }, folder);
const sotto = new Sotto({ server: target.server.url, model, verbatim: true });
const { hopSeconds } = await sotto.info;

async function* samples(): AsyncGenerator<Float32Array> {
  const total = Math.round(BLOCKS * hopSeconds * TONES.sampleRate);
  for (let sent = 0; sent < total; sent += TONES.samples.length)
    yield TONES.samples.subarray(0, total - sent);
}

const serverMb: number[] = [];
const clientMb: number[] = [];
const transcription = sotto.stream({ ...TONES, samples: samples() });
let blocks = 0;
for await (const _update of transcription) {
  if (++blocks % 1000 !== 0) continue;
  clientMb.push(Math.round(process.memoryUsage.rss() / 1e6));
  serverMb.push(await residentMb(target));
}
const { words, gaps } = await transcription.result;
await finish(
  target,
  { everyBlocks: 1000, serverMb, clientMb, words: words.length, gaps: gaps.length },
  gaps.length === 0,
);

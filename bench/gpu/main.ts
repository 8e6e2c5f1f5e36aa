// Checks the WebGPU engine against the SIMD engine, and then times it. docs/gpu.md describes the options.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  hopFrames,
  MANIFEST_FILE,
  parseManifest,
  presetOf,
  WEIGHTS_FILE,
} from '../../packages/dpn-core/src/index.ts';
import { decodeWeights } from '../../packages/dpn-core/src/store.ts';
import { type ClientKeys, preparedKeyBytes, SimdPool } from '../../packages/he-engine/src/index.ts';
import { isHardware, requestAdapter, requestDevice } from '../../packages/he-engine/src/webgpu/adapter.ts';
import { randomKeys, randomRequest } from '../../packages/he-engine/src/webgpu/random-messages.ts';
import { WebGpuEngine } from '../../packages/he-engine/src/webgpu/webgpu-engine.ts';
import { FRAME_SECONDS } from '../../packages/speech/src/features/format.ts';
import { liveSpeakers } from './speakers.ts';

const { values } = parseArgs({
  options: {
    bundle: { type: 'string', default: join(import.meta.dirname, '../../models/bundles/dictation') },
    'batch-blocks': { type: 'string', default: '8' },
    'key-megabytes': { type: 'string', default: '2048' },
    rounds: { type: 'string', default: '30' },
    software: { type: 'boolean', default: false },
  },
});
const [batchBlocks, keyMegabytes, rounds] = (['batch-blocks', 'key-megabytes', 'rounds'] as const).map(
  (name) => {
    if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} takes a whole number from 1 up.`);
    return Number(values[name]);
  },
);

// Only the server's half of the bundle is read, so that a pack can leave out the language model.
const { name, plan } = parseManifest(readFileSync(join(values.bundle, MANIFEST_FILE)));
const model = {
  hash: name,
  plan,
  weights: decodeWeights(plan, readFileSync(join(values.bundle, WEIGHTS_FILE))),
};
const preset = presetOf(plan);

const adapter = await requestAdapter();
if (!isHardware(adapter.info) && !values.software)
  throw new Error(
    `The adapter, ${adapter.info.device}, is not a GPU. Pass --software to try the command on it.`,
  );
const threads = Math.min(availableParallelism(), batchBlocks);
const keyCacheBytes = keyMegabytes * 2 ** 20;
const cpu = new SimdPool(threads);
// No failover: the CPU's time must never pass for the GPU's.
const gpu = new WebGpuEngine(await requestDevice(adapter), cpu, { threads, batchBlocks, keyCacheBytes });
await gpu.load(model);
console.log(`${gpu.description}; ${adapter.info.description}; ${threads} host threads; model ${name}`);

const clients = await Promise.all(
  Array.from({ length: batchBlocks }, () => cpu.prepareKeys(randomKeys(preset))),
);
const request = randomRequest(plan);
const send = (keys: ClientKeys): Promise<Uint8Array> => gpu.run(model, keys, request);

// An idle device takes the first block alone, so one more fills a batch.
const checks = [...clients, clients[0]].map(async (keys) => {
  const block = randomRequest(plan);
  const [actual, expected] = await Promise.all([gpu, cpu].map((engine) => engine.run(model, keys, block)));
  if (Buffer.compare(actual, expected) !== 0) throw new Error("A reply differs from the SIMD engine's.");
});
await Promise.all(checks);
console.log(`${checks.length} blocks of ${clients.length} clients equal the SIMD engine's, bit for bit`);

/** The mean, with this many callers each sending one block after another. */
async function msPerBlock(callers: number): Promise<number> {
  const started = performance.now();
  const call = async (_: unknown, index: number): Promise<void> => {
    for (let round = 0; round < rounds; round++) await send(clients[index % clients.length]);
  };
  await Promise.all(Array.from({ length: callers }, call));
  return (performance.now() - started) / (callers * rounds);
}

console.log(`Alone: ${(await msPerBlock(1)).toFixed(2)} ms a block`);
const batched = await msPerBlock(gpu.concurrency);
console.log(`In batches of up to ${batchBlocks}: ${batched.toFixed(2)} ms a block`);

const hopMs = 1000 * FRAME_SECONDS * hopFrames(plan);
const resident = Math.floor(keyCacheBytes / preparedKeyBytes(preset));
const ceiling = Math.min(resident, Math.floor(hopMs / batched));
// Each speaker has its own copy on the device, and shares the host's.
const speakers = await liveSpeakers({ hopMs, send, join: () => ({ ...clients[0] }) }, ceiling);
console.log(
  `Live speakers: ${speakers}${speakers === resident ? ', which is all that --key-megabytes holds' : ''}`,
);
await gpu.close();
await cpu.close();

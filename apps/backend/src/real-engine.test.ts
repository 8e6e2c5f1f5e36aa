import type { Worker } from 'node:worker_threads';
import { presetOf } from '@sotto/dpn-core';
import { SimdPool } from '@sotto/he-engine';
import { expect, it, onTestFinished, vi } from 'vitest';
import { randomKeys, randomRequest } from '../../../packages/he-engine/src/webgpu/random-messages.ts';
import { type Keys, named, Rig } from './testing/rig.ts';
import { TINY_PLAN } from './testing/tiny-bundle.ts';

const [first, second] = [0, 1].map(() => named(new Uint8Array(randomKeys(presetOf(TINY_PLAN)))));
const body = new Uint8Array(randomRequest(TINY_PLAN));

async function replyTo(rig: Rig, keys: Keys): Promise<string> {
  const answer = await rig.post(keys, { body });
  expect(answer.status).toBe(200);
  return named(await answer.bytes()).id;
}

it('reuses the memory of evicted and of malformed keys, and mixes no clients up', async () => {
  const engine = new SimdPool(1);
  const [prepare, release] = [vi.spyOn(engine, 'prepareKeys'), vi.spyOn(engine, 'releaseKeys')];
  const rig = await Rig.start({ keyMemory: 20, idleSeconds: 1 }, engine);
  const clock = vi.spyOn(performance, 'now');
  onTestFinished(() => clock.mockRestore());
  const replies: string[] = [];
  for (const keys of [first, second, first]) {
    clock.mockReturnValue(performance.now() + 2000);
    expect((await rig.put(named(keys.message.slice(0, -1)))).status).toBe(400);
    expect((await rig.put(keys)).status).toBe(204);
    expect((await rig.post(keys, { body: body.slice().fill(255, 100) })).status).toBe(400);
    replies.push(await replyTo(rig, keys));
  }
  expect(replies[1]).not.toBe(replies[0]);
  expect(replies[2]).toBe(replies[0]);
  const prepared = prepare.mock.settledResults.flatMap((result) =>
    result.type === 'fulfilled' ? [result.value] : [],
  );
  expect(new Set([...prepared, ...release.mock.calls.flat()].map((keys) => keys.prepared.buffer)).size).toBe(
    1,
  );
});

it('gives the same reply after a thread dies, at work or idle', async () => {
  const workers: Worker[] = [];
  process.on('worker', (worker) => workers.push(worker));
  const engine = new SimdPool(1);
  const rig = await Rig.start({}, engine);
  await rig.put(first);
  const expected = await replyTo(rig, first);

  const run = engine.run.bind(engine);
  vi.spyOn(engine, 'run').mockImplementationOnce((...block) => {
    void workers[0].terminate();
    return run(...block);
  });
  expect(await replyTo(rig, first)).toBe(expected);
  await workers[1].terminate();
  expect(await replyTo(rig, first)).toBe(expected);
  expect(workers).toHaveLength(3);
});

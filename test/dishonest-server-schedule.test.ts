// The whole SDK in one thread under a fake clock, against a server that chooses what its replies decrypt to.
import { randomInt } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Sotto, type Transcript } from '@sotto/client';
import { presetOf } from '@sotto/dpn-core';
import { readBundle } from '@sotto/dpn-core/store';
import { type Ciphertext, decodeKeys, decodeRequest, encodeReply } from '@sotto/he-codec';
import { KeyPreparer, SimdEngine } from '@sotto/he-engine';
import { FeatureStream } from '@sotto/speech';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { SecretKey } from '../packages/client/src/crypto/secret-key.ts';
import { seededRandom } from './random-network.ts';
import { TONE_TEXT, TONES, writeToneModel } from './tone-model.ts';

vi.mock('../packages/client/src/platform/spawn.node.ts', async () => {
  const mains = {
    sender: (await import('../packages/client/src/speech/sender.ts')).runSender,
    receiver: (await import('../packages/client/src/speech/receiver.ts')).runReceiver,
  };
  return {
    spawn(name: keyof typeof mains, start: never, ports: MessagePort[]) {
      mains[name](start);
      return () => ports.map((port) => port.close());
    },
  };
});

const STEP_MS = 100;
const folder = await mkdtemp(join(tmpdir(), 'sotto-schedule-'));
const model = await writeToneModel(folder);
const {
  manifest: { plan },
  weights,
  files,
} = await readBundle(folder);
const preset = presetOf(plan);

type Replier = (request: Uint8Array) => Ciphertext[];
let reply: Replier;
let requests: { atMs: number; method?: string; url: string; headers: unknown; bytes: number }[] = [];
const bodies: string[] = [];

/** A block takes 300 ms, and the third is refused once, so that a retry is on the schedule too. */
vi.stubGlobal(
  'fetch',
  async ({ href: url }: URL, { method, headers, body }: RequestInit & { body: Uint8Array }) => {
    requests.push({ atMs: performance.now(), method, url, headers, bytes: body?.length ?? 0 });
    if (method !== 'POST')
      return new Response((files.get(url.split('/').at(-1) ?? '') as BodyInit) ?? '{"held":true}');
    if (requests.length === 3) return new Response(null, { status: 503, headers: { 'Retry-After': '1' } });
    bodies.push(Buffer.from(body.subarray(8, 72)).toString('hex'));
    await new Promise((resolve) => setTimeout(resolve, 300));
    return new Response(encodeReply(preset, plan.output, reply(body)));
  },
);

const sotto = new Sotto({ server: 'http://127.0.0.1', model, verbatim: true });
await sotto.transcribe({ ...TONES, samples: new Float32Array() });
const keys = new KeyPreparer(preset).prepare(decodeKeys((await sotto.exportKeys()).evaluation).keys);
const engine = new SimdEngine(plan, weights);
const honest: Replier = (request) => engine.run(keys, decodeRequest(preset, plan.input, request));

afterAll(async () => {
  sotto.close();
  await rm(folder, { recursive: true });
});

/** Between two steps of the clock, every message between the parts has time to arrive. */
async function visit(isLive: boolean, replier: Replier): Promise<Transcript & { schedule: typeof requests }> {
  [reply, requests] = [replier, []];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const jitter = vi.spyOn(Math, 'random').mockImplementation(seededRandom(1));
  async function* live(): AsyncGenerator<Float32Array> {
    const step = (TONES.sampleRate * STEP_MS) / 1000;
    for (let at = 0; at < TONES.samples.length; at += step) {
      await new Promise((resolve) => setTimeout(resolve, STEP_MS));
      yield TONES.samples.subarray(at, at + step);
    }
  }
  using creating = vi.spyOn(FeatureStream, 'create');
  const { result } = sotto.stream(isLive ? { ...TONES, samples: live() } : TONES);
  // Setting WebAssembly up takes real time, so the clock starts after it.
  while (creating.mock.settledResults[0]?.type !== 'fulfilled') await nextTurn();
  while (performance.now() < 20_000) {
    for (let turn = 0; turn < 30; turn++) await nextTurn();
    vi.advanceTimersByTime(STEP_MS);
  }
  vi.useRealTimers();
  jitter.mockRestore();
  return { ...(await result), schedule: requests };
}

const half = preset.primes[0] >> 1;
const filled = (residue: () => number): Uint32Array => new Uint32Array(preset.degree).map(residue);
const crafted =
  (body: () => number, mask: () => number): Replier =>
  () => [{ body: filled(body), mask: filled(mask) }];
const noise = (): number => randomInt(preset.primes[0]);

describe.each([
  ['live speech', true],
  ['a file', false],
])('the requests of %s', async (_, isLive) => {
  let expected: typeof requests;

  test('follow a schedule when the server is honest', async () => {
    const { text, schedule } = await visit(isLive, honest);
    expect(text).toBe(TONE_TEXT);
    expect(schedule).toHaveLength(8);
    expect(new Set(schedule.map(({ atMs }) => atMs)).size).toBeGreaterThan(2);
    expected = schedule;
  });

  test.each([
    [
      'the largest number',
      true,
      crafted(
        () => half,
        () => 0,
      ),
    ],
    [
      'the secret key, magnified',
      true,
      crafted(
        () => 0,
        () => 2 ** 20,
      ),
    ],
    ['noise', true, crafted(noise, noise)],
    [
      'scores at the edge of their range',
      false,
      crafted(
        () => 7 * plan.output.scale,
        () => 0,
      ),
    ],
  ])('keep it when replies decrypt to %s', async (_, isRuined, replier) => {
    const { text, gaps, schedule } = await visit(isLive, replier);
    expect(text).not.toBe(TONE_TEXT);
    expect(gaps.length > 0).toBe(isRuined);
    expect(schedule).toEqual(expected);
  });
});

describe('randomness', () => {
  test('is fresh for each ciphertext, though the audio, the key and Math.random repeat', async () => {
    bodies.length = 0;
    for (const _ of [1, 2]) await visit(false, honest);
    expect(new Set(bodies).size).toBe(14);
  });

  test('comes from the platform’s generator and from nowhere else', async () => {
    const draw = async (): Promise<string[]> => {
      using key = await SecretKey.create(preset);
      const [{ body }] = key.encrypt(plan, new Float32Array(preset.degree / 2));
      return [key.save().subarray(0, 64).join(), body.subarray(0, 64).join()];
    };
    const [first, second] = [await draw(), await draw()];
    for (const i of [0, 1]) expect(first[i]).not.toBe(second[i]);
    using _stuck = vi
      .spyOn(crypto, 'getRandomValues')
      .mockImplementation((array) => (array as Uint8Array).fill(7) as never);
    expect(await draw()).toEqual(await draw());
  });
});

// A fault in mid-sentence leaves the transcript as it was: no word lost, none doubled.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { startServer } from '@sotto/backend';
import { Sotto } from '@sotto/client';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { writeTinyBundle } from '../apps/backend/src/testing/tiny-bundle.ts';
import { isBlock, Relay } from '../e2e/rig/relay.ts';
import { transcribeInterrupted } from './interrupted.ts';
import { TONE_TEXT, TONES, writeToneModel } from './tone-model.ts';

const models = await mkdtemp(join(tmpdir(), 'sotto-faults-'));
const model = await writeToneModel(join(models, 'tones'));
const threads: Worker[] = [];
process.on('worker', (worker) => threads.push(worker));
const settings = { models, threads: 1, reloadSeconds: 1 };
let server = await startServer(settings);
const [engineThread] = threads;
const port = Number(new URL(server.url).port);
const relay = await new Relay(port).start();
const sotto = new Sotto({ server: relay.url, model, verbatim: true });

beforeEach(async () => {
  await sotto.ready;
  relay.log.length = 0;
  relay.meddle = (_, forward) => forward();
});
afterAll(async () => {
  sotto.close();
  relay.close();
  await server.close();
  await rm(models, { recursive: true });
});

const textAfter = async (fault: () => unknown): Promise<string> =>
  (await transcribeInterrupted(sotto, fault)).text;
const uploads = (): number => relay.log.filter(({ method }) => method === 'PUT').length;

test('with no fault, each block goes once', async () => {
  expect((await sotto.transcribe(TONES)).text).toBe(TONE_TEXT);
  expect([relay.blocks.length, uploads()]).toEqual([7, 0]);
});

test('a thread of the engine crashes, and the client never knows', async () => {
  const crash = (): void => {
    relay.meddle = async (_, forward) => (await Promise.all([forward(), engineThread.terminate()]))[0];
  };
  expect(await textAfter(crash)).toBe(TONE_TEXT);
  expect([engineThread.threadId, relay.blocks.length]).toEqual([-1, 7]);
});

test('the only server restarts, and gets the keys again once', async () => {
  let restarted: Promise<unknown> | undefined;
  const restart = async (): Promise<void> => {
    await server.close();
    restarted = startServer({ ...settings, port }).then((started) => {
      server = started;
    });
  };
  expect(await textAfter(restart)).toBe(TONE_TEXT);
  await restarted;
  expect(uploads()).toBe(1);
});

test('replies are dropped, cut short or refused, and the same bytes go again', async () => {
  const faults = [
    () => Promise.reject(new Error('dropped')),
    () => ({ status: 200, headers: { 'content-length': 99, connection: 'close' }, body: 'cut short' }),
    () => ({ status: 502, headers: {}, body: 'Bad Gateway' }),
  ];
  const disturb = (): void => {
    relay.meddle = async (_, forward) => {
      const answer = await forward();
      return faults.shift()?.() ?? answer;
    };
  };
  expect(await textAfter(disturb)).toBe(TONE_TEXT);
  expect(relay.blocks).toHaveLength(10);
  expect(new Set(relay.blocks.map(({ body }) => body.toString('base64'))).size).toBe(7);
});

test('a reply is delayed until three later ones have overtaken it', async () => {
  const overtaken = Promise.withResolvers<void>();
  let answered = 0;
  relay.meddle = async (sent, forward) => {
    const answer = await forward();
    if (sent === relay.blocks[0]) await overtaken.promise;
    else if (++answered === 3) overtaken.resolve();
    return answer;
  };
  expect((await sotto.transcribe(TONES)).text).toBe(TONE_TEXT);
});

test('retries end, and the words so far are kept', async () => {
  using impatient = new Sotto({
    server: relay.url,
    model,
    verbatim: true,
    retrySeconds: 1,
    keys: await sotto.exportKeys(),
  });
  const words: string[] = [];
  const cutOff = (): void => {
    relay.meddle = (sent, forward) => (isBlock(sent) ? Promise.reject(new Error('down')) : forward());
  };
  const result = transcribeInterrupted(impatient, cutOff, {
    onUpdate: ({ settled }) => words.push(...settled.map(({ word }) => word)),
  });
  await expect(result).rejects.toMatchObject({ code: 'server-down' });
  expect(words.length).toBeGreaterThan(4);
  expect(words).toEqual(TONE_TEXT.split(' ').slice(0, words.length));
});

test('the model is replaced, and the recording finishes with the old one', async () => {
  onTestFinished(async () => void (await writeToneModel(join(models, 'tones'))));
  const replace = async (): Promise<void> => {
    const replacement = await writeTinyBundle(join(models, 'tones'));
    const list = async (): Promise<string> => (await fetch(`${server.url}/v1/models`)).text();
    await expect.poll(list, { timeout: 60_000, interval: 200 }).toContain(replacement);
    expect(await list()).not.toContain(model);
  };
  expect(await textAfter(replace)).toBe(TONE_TEXT);
});

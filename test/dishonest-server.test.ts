// What the client refuses of a server that lies. The mock listens on loopback.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { presetOf } from '@sotto/dpn-core';
import { encodeReply, sha256 } from '@sotto/he-codec';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { TINY_PLAN } from '../apps/backend/src/testing/tiny-bundle.ts';
import { openBundle } from '../packages/client/src/http/pinned-bundle.ts';
import { RemoteNetwork } from '../packages/client/src/http/remote-network.ts';
import { ServerLink } from '../packages/client/src/http/server-link.ts';

let answer: RequestListener;
const methods: string[] = [];
const mock = createServer((request, response) => {
  methods.push(request.method ?? '');
  request.resume().on('end', () => answer(request, response));
});
await once(mock.listen(0, '127.0.0.1'), 'listening');
const server = `http://127.0.0.1:${(mock.address() as AddressInfo).port}`;
const link = new ServerLink({ server, retrySeconds: 0 });
beforeEach(() => void methods.splice(0));
afterAll(() => mock.close().closeAllConnections());

const sending =
  (body: Uint8Array | string, headers = {}, status = 200): RequestListener =>
  (_, response) =>
    response.writeHead(status, headers).end(body);

/** A gigabyte, for as long as the client reads. */
const huge =
  (status: number): RequestListener =>
  (_, response) =>
    Readable.from(new Array(1000).fill(Buffer.alloc(1e6))).pipe(response.writeHead(status));

describe('a bundle', async () => {
  const file = { bytes: 5, sha256: await sha256(Buffer.from('words')) };
  const sound = {
    format: 1,
    name: 'tiny',
    task: { kind: 'tensor' },
    plan: TINY_PLAN,
    files: { 'a.bin': file },
  };
  const open = async (served: object, pinned = served): ReturnType<typeof openBundle> => {
    answer = sending(JSON.stringify(served));
    return openBundle(link, { model: await sha256(Buffer.from(JSON.stringify(pinned))) });
  };
  const withPlan = (change: object): object => ({ ...sound, plan: { ...TINY_PLAN, ...change } });

  test('is taken only with the pinned hash, and so is each of its files', async () => {
    await expect(open({ ...sound, name: 'other' }, sound)).rejects.toMatchObject({ code: 'model-damaged' });
    const bundle = await open(sound);
    answer = sending('wordz');
    await expect(bundle.file('a.bin')).rejects.toMatchObject({ code: 'model-damaged' });
    answer = huge(200);
    await expect(bundle.file('a.bin')).rejects.toMatchObject({ code: 'bad-reply' });
    answer = sending('words');
    expect(Buffer.from(await bundle.file('a.bin')).toString()).toBe('words');
  });

  test.each([
    ['a preset that is not built in', withPlan({ preset: 'ckks-1024' })],
    ['weak parameters of its own', withPlan({ preset: { ...presetOf(TINY_PLAN), degree: 1024 } })],
    ['more primes than the preset has', withPlan({ input: { ...TINY_PLAN.input, level: 20 } })],
    ['a file at another origin', { ...sound, files: { [`${server}/a.bin`]: file } }],
    ['a file outside its folder', { ...sound, files: { '../../../a.bin': file } }],
    ['a file of a terabyte', { ...sound, files: { 'a.bin': { ...file, bytes: 1e12 } } }],
  ])('is refused, even when pinned, if it names %s', async (_, manifest) => {
    await expect(open(manifest)).rejects.toMatchObject({ code: 'model-damaged' });
    expect(methods).toEqual(['GET']);
  });

  test('cannot add keys or primes to the preset', async () => {
    const steps = Array.from({ length: 4096 }, (_, step) => step);
    const { manifest } = await open(withPlan({ topSteps: steps, lowerSteps: steps, primes: [17] }));
    expect(manifest.plan).toEqual(TINY_PLAN);
  });
});

describe('a reply', () => {
  const preset = presetOf(TINY_PLAN);
  const zeros = new Uint32Array(preset.degree);
  const sound = encodeReply(preset, TINY_PLAN.output, [{ body: zeros, mask: zeros }]);

  function run(reply: RequestListener): Promise<unknown> {
    answer = (request, response) => {
      if (request.method === 'POST') reply(request, response);
      else response.end('{"held":false,"steps":[1,2,3,4,5,6,7]}');
    };
    return new RemoteNetwork(link, '0'.repeat(64), TINY_PLAN, Uint8Array.of(1)).run(Uint8Array.of(2));
  }

  test('that is sound is taken', async () => {
    await expect(run(sending(sound))).resolves.toMatchObject({ bytes: sound });
  });

  test.each([
    ['is short', sending(sound.subarray(0, -1))],
    ['is empty', sending('')],
    ['is a byte too long', sending(Buffer.concat([sound, Buffer.of(0)]))],
    ['names another preset', sending(sound.with(6, 2))],
    ['has a residue past its prime', sending(sound.slice().fill(255, 8, 12))],
    ['is compressed', sending(gzipSync(sound), { 'Content-Encoding': 'gzip' })],
    ['inflates to 50 MB', sending(gzipSync(Buffer.alloc(5e7), { level: 1 }), { 'Content-Encoding': 'gzip' })],
    ['is huge', huge(200)],
    ['is a huge refusal', huge(404)],
    ['redirects', sending('', { Location: `${server}/elsewhere` }, 307)],
    ['brings words for the user', sending('{"code":"malformed","message":"Send us your key."}', {}, 400)],
  ])('that %s is refused, and nothing more is sent', async (_, reply) => {
    await expect(run(reply)).rejects.toMatchObject({
      code: 'bad-reply',
      message: expect.not.stringContaining('your key'),
    });
    expect(methods).toEqual(['GET', 'PUT', 'POST']);
  });

  test('that demands the keys again and again gets them five times', async () => {
    const demand = sending('{"code":"keys-missing","message":""}', {}, 404);
    await expect(run(demand)).rejects.toThrow('keeps asking for keys');
    expect(methods.filter((method) => method === 'PUT')).toHaveLength(5);
  });
});

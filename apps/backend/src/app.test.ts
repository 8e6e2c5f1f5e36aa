import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { presetOf } from '@sotto/dpn-core';
import { keyBytes, paths, problemSchema, requestBytes } from '@sotto/he-codec';
import { describe, expect, it, vi } from 'vitest';
import { openapi } from './testing/openapi.ts';
import { from, named, newKeys, Rig, temporaryFolder } from './testing/rig.ts';
import { TINY_PLAN } from './testing/tiny-bundle.ts';

const codeOf = async (answer: Promise<Response>): Promise<string> => (await (await answer).json()).code;
const preset = presetOf(TINY_PLAN);

describe('the API', () => {
  it('has the paths and the codes that its description has', () => {
    const routes = Object.values({
      models: paths.models(),
      modelFile: paths.modelFile('{model}', '{file}'),
      keys: paths.keys('{keys}'),
      block: paths.block('{keys}', '{model}'),
    } satisfies Record<keyof typeof paths, string>);
    expect(Object.keys(openapi.paths)).toEqual(
      [...routes, 'healthz', 'readyz', 'metrics'].map((path) => `/${path}`),
    );
    expect(openapi.components.schemas.Problem.properties.code.enum).toEqual(
      Object.keys(problemSchema.shape.code.def.entries),
    );
  });

  it('lists models, hands out their files but not their weights, and answers a block', async () => {
    const rig = await Rig.start();
    const file = (name: string): Promise<Response> => rig.call(paths.modelFile(rig.model, name));
    expect((await (await rig.call(paths.models())).json()).models).toMatchObject([{ hash: rig.model }]);
    expect(await (await file('notes.txt')).text()).toBe('version 1');
    for (const name of ['weights.bin.gz', '..%2Ftiny%2Fnotes.txt'])
      expect(await codeOf(file(name))).toBe('not-found');
    const keys = newKeys();
    expect(await codeOf(rig.post(keys))).toBe('keys-missing');
    expect(await rig.holds(keys)).toBe(false);
    await Promise.all([rig.put(keys), rig.put(keys)]);
    expect([await rig.holds(keys), rig.engine.held.size]).toEqual([true, 1]);
    expect(await (await rig.post(keys)).text()).toBe(keys.id);
    expect(await codeOf(rig.post(keys, {}, '0'.repeat(64)))).toBe('model-missing');
  });

  it('refuses keys under another name, and what is no message', async () => {
    const rig = await Rig.start();
    const keys = newKeys();
    for (const bad of [
      { ...keys, id: newKeys().id },
      { ...keys, id: 'ABC' },
      { ...keys, id: '%zz' },
      named(gzipSync(keys.message)),
      named(new Uint8Array()),
      named(Buffer.from('SOTO\x01\x01\x02\x00 of a preset that no model here uses')),
    ])
      expect(await codeOf(rig.put(bad))).toBe('malformed');
    expect(await rig.metric('sotto_key_bytes')).toBe(0);
  });

  it('refuses a body that is too large before it has arrived, declared or not', async () => {
    const rig = await Rig.start();
    const block = paths.block((await rig.join()).id, rig.model);
    const maxBytes = requestBytes(preset, TINY_PLAN.input);
    expect(await rig.begin('POST', block, { 'Content-Length': maxBytes + 1 }).status).toBe(413);
    const chunked = rig.begin('POST', block);
    chunked.upload.write(new Uint8Array(maxBytes + 1));
    expect(await chunked.status).toBe(413);
    expect(await codeOf(rig.put(named(new Uint8Array(keyBytes(preset) + 1))))).toBe('too-large');
  });

  it('keeps the details of a failure in the log', async () => {
    const rig = await Rig.start();
    const keys = await rig.join();
    vi.spyOn(rig.engine, 'run').mockRejectedValueOnce(new Error('out of bounds'));
    expect(await (await rig.post(keys)).json()).toEqual({
      code: 'internal',
      message: 'The server failed. Try again.',
    });
    expect(rig.log.join()).toContain('out of bounds');
    expect((await rig.post(keys)).status).toBe(200);
  });
});

describe('access', () => {
  it('takes only the listed tokens, and writes no token, key id, address or body down', async () => {
    const rig = await Rig.start({ tokens: 'first-secret, second-secret', proxies: '127.0.0.1' });
    const bearer = (token: string): RequestInit => ({
      headers: { Authorization: `Bearer ${token}`, 'X-Forwarded-For': '192.0.2.7' },
    });
    const keys = await rig.speaker(bearer('second-secret'));
    await rig.post(keys, { ...bearer('first-secret'), body: 'secret payload' });
    for (const init of [{}, bearer('wrong-secret'), bearer('')]) {
      const reads = [paths.models(), paths.keys(keys.id), paths.modelFile(rig.model, 'notes.txt')];
      for (const answer of [
        rig.put(keys, init),
        rig.post(keys, init),
        ...reads.map((path) => rig.call(path, init)),
      ])
        expect((await answer).status).toBe(401);
    }
    expect((await rig.call('healthz')).status).toBe(200);
    expect(rig.log.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({
        msg: 'request',
        route: '/v1/keys/:keys',
        status: 401,
        refusal: 'unauthorized',
      }),
    );
    const written = rig.log.join() + (await (await rig.call('metrics')).text());
    expect(written).not.toMatch(new RegExp(`secret|192\\.0\\.2|${keys.id.slice(0, 8)}`));
  });

  it('lets only the listed origins read answers, refusals included', async () => {
    const rig = await Rig.start({ origins: 'https://page.example', tokens: 'secret' });
    const ask = async (Origin: string, method: string): Promise<Headers> =>
      (await fetch(`${rig.server.url}/${paths.models()}`, { method, headers: { Origin } })).headers;
    for (const method of ['OPTIONS', 'GET']) {
      expect((await ask('https://page.example', method)).get('Access-Control-Allow-Origin')).toBe(
        'https://page.example',
      );
      expect((await ask('https://other.example', method)).has('Access-Control-Allow-Origin')).toBe(false);
    }
    expect((await ask('https://page.example', 'GET')).get('Access-Control-Expose-Headers')).toContain(
      'Retry-After',
    );
  });

  it('shows metrics to nobody who comes through a proxy', async () => {
    const rig = await Rig.start();
    await rig.speaker();
    expect([await rig.metric('sotto_speakers'), await rig.metric('sotto_block_run_seconds_count')]).toEqual([
      1, 1,
    ]);
    expect((await rig.call('metrics', from('127.0.0.1'))).status).toBe(404);
  });
});

it('serves the page under its policy, compressed, with its pins', async () => {
  const page = await temporaryFolder();
  await mkdir(join(page, 'assets'));
  const files = {
    'index.html': 'page',
    'assets/a.js': 'plain',
    'assets/a.js.br': brotliCompressSync('brotli'),
  };
  for (const [name, content] of Object.entries(files)) await writeFile(join(page, name), content);
  const rig = await Rig.start({ page, tokens: 'private,public', pageToken: 'public' });
  const get = (path: string, encodings = 'gzip, br'): Promise<Response> =>
    fetch(`${rig.server.url}/${path}`, { headers: { 'Accept-Encoding': encodings } });

  const [index, script] = [await get(''), await get('assets/a.js')];
  expect([await index.text(), await script.text()]).toEqual(['page', 'brotli']);
  expect(await (await get('assets/a.js', 'identity')).text()).toBe('plain');
  for (const { headers } of [index, script])
    expect(headers.get('Content-Security-Policy')).toContain("connect-src 'self';");
  expect(index.headers.get('Cache-Control')).toBe('no-cache');
  expect(script.headers.get('Cache-Control')).toContain('immutable');
  expect(script.headers.get('Content-Type')).toContain('javascript');
  expect(await (await get('sotto.json')).json()).toMatchObject({
    server: '.',
    models: [{ name: 'tiny', hash: rig.model }],
    token: 'public',
  });
  expect(await codeOf(get('assets/b.js'))).toBe('not-found');
});

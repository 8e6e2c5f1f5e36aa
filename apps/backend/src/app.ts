import { presetOf } from '@sotto/dpn-core';
import type { Bundle } from '@sotto/dpn-core/store';
import {
  BINARY_TYPE,
  keyBytes,
  type ModelList,
  PRESETS,
  type Problem,
  paths,
  requestBytes,
  sha256,
  WireError,
} from '@sotto/he-codec';
import type { ClientKeys, Engine } from '@sotto/he-engine';
import express, { type ErrorRequestHandler, type Express, type Request, type Response } from 'express';
import { LRUCache } from 'lru-cache';

export interface AppOptions {
  bundles: Bundle[];
  engine: Engine;
  /** A folder with the built page. */
  page?: string;
}

const KEY_MEMORY_BYTES = 512_000_000;
const PAGE_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; " +
  "media-src 'self' blob:; worker-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

class Refusal extends Error {
  readonly status: number;
  readonly code: Problem['code'];

  constructor(status: number, code: Problem['code'], message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

function readBody(request: Request, response: Response, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    express.raw({ type: () => true, inflate: false, limit })(request, response, (error) => {
      if (!error) resolve(request.body ?? Buffer.alloc(0));
      else if (error.status === 413)
        reject(new Refusal(413, 'too-large', `The body may have at most ${limit} bytes.`));
      else reject(new Refusal(400, 'malformed', `The body cannot be read: ${error.message}.`));
    });
  });
}

const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  let refusal = new Refusal(500, 'internal', 'The server failed. Try again.');
  if (error instanceof Refusal) refusal = error;
  else if (error instanceof WireError || error instanceof URIError)
    refusal = new Refusal(400, 'malformed', error.message);
  else console.error(error);
  response.status(refusal.status).json({ code: refusal.code, message: refusal.message } satisfies Problem);
};

export function createApp({ bundles, engine, page }: AppOptions): Express {
  const keyCache = new LRUCache<string, ClientKeys>({
    maxSize: KEY_MEMORY_BYTES,
    sizeCalculation: (keys) => keys.prepared.byteLength,
  });
  const bundleOf = (request: Request): Bundle => {
    const bundle = bundles.find(({ hash }) => hash === request.params.model);
    if (!bundle) throw new Refusal(404, 'model-missing', 'This server has no model with that hash.');
    return bundle;
  };
  const keysOf = (request: Request): ClientKeys => {
    const keys = keyCache.get(request.params.keys as string);
    if (!keys)
      throw new Refusal(404, 'keys-missing', 'This server does not hold those keys. Send them again.');
    return keys;
  };
  const models = bundles.map(({ hash, manifest }) => ({
    name: manifest.name,
    hash,
    preset: manifest.plan.preset,
    task: manifest.task.kind,
  }));

  const app = express().disable('x-powered-by').disable('etag');
  app.get(`/${paths.models()}`, (_request, response) => {
    response.json({ models } satisfies ModelList);
  });
  app.get(`/${paths.modelFile(':model', ':file')}`, (request: Request, response) => {
    const bytes = bundleOf(request).files.get(request.params.file as string);
    if (!bytes) throw new Refusal(404, 'not-found', 'The model has no such file.');
    response.type(BINARY_TYPE).send(bytes);
  });
  app.get(`/${paths.keys(':keys')}`, (request: Request, response) => {
    response.json({ held: keyCache.has(request.params.keys as string) });
  });
  app.put(`/${paths.keys(':keys')}`, async (request: Request, response) => {
    const message = await readBody(request, response, Math.max(...PRESETS.map(keyBytes)));
    const id = await sha256(message);
    if (id !== request.params.keys)
      throw new Refusal(400, 'malformed', 'Keys must be sent to the path of their SHA-256 hash.');
    if (!keyCache.has(id)) keyCache.set(id, await engine.prepareKeys(message));
    response.status(204).end();
  });
  app.post(`/${paths.block(':keys', ':model')}`, async (request, response) => {
    const { hash, manifest, weights } = bundleOf(request);
    const { plan } = manifest;
    const message = await readBody(request, response, requestBytes(presetOf(plan), plan.input));
    const started = performance.now();
    const reply = await engine.run({ hash, plan, weights }, keysOf(request), message);
    response
      .set('Server-Timing', `run;dur=${Math.round(performance.now() - started)}`)
      .type(BINARY_TYPE)
      .send(reply);
  });
  if (page) {
    app.get('/sotto.json', (_request, response) => {
      response.json({ server: '.', models });
    });
    app.use(
      express.static(page, {
        setHeaders: (response) => response.set('Content-Security-Policy', PAGE_POLICY),
      }),
    );
  }
  app.use(() => {
    throw new Refusal(404, 'not-found', 'There is nothing at this path.');
  });
  return app.use(answerError);
}

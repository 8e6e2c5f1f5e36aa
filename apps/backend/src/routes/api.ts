import { presetOf } from '@sotto/dpn-core';
import type { Bundle } from '@sotto/dpn-core/store';
import {
  BINARY_TYPE,
  hashSchema,
  keyBytes,
  type ModelList,
  paths,
  presetOfKeys,
  requestBytes,
  sha256,
} from '@sotto/he-codec';
import { preparedKeyBytes } from '@sotto/he-engine';
import { type IRoute, type Request, Router } from 'express';
import type { Admission } from '../admission/admission.ts';
import { addressOf, Rate } from '../admission/rate.ts';
import { Uploads } from '../admission/uploads.ts';
import { checkLength, goneSignal, readBody } from '../http/body.ts';
import { requireToken } from '../http/tokens.ts';
import type { Metrics } from '../metrics.ts';
import { type Models, modelOf, summaryOf } from '../models.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';

function keyIdOf({ params }: Request): string {
  const id = hashSchema.safeParse(params.keys).data;
  if (!id) throw new Refusal('malformed', 'Keys are named by their SHA-256 hash, in lower-case hex.');
  return id;
}

/** The routes of docs/openapi.yaml under /v1. */
export function apiRoutes(
  models: Models,
  admission: Admission,
  metrics: Metrics,
  settings: Settings,
): Router {
  const requestRate = new Rate(settings.requestsPerMinute, 'requests');
  const fileRate = new Rate(settings.filesPerMinute, 'model files');
  const keyRate = new Rate(settings.keysPerMinute, 'key uploads');
  const uploads = new Uploads(settings.uploads);
  const checkToken = requireToken(settings.tokens);
  const router = Router({ caseSensitive: true, strict: true });

  // A live speaker's blocks are not counted, so that a flood from the same address cannot stop them.
  const limit = async (request: Request, _response: unknown, next: () => void): Promise<void> => {
    const isExpected = request.method === 'POST' && admission.expectsBlock(request.params.keys as string);
    if (!isExpected) await requestRate.take(addressOf(request));
    next();
  };
  const route = (path: string): IRoute => router.route<string>(`/${path}`).all(limit, checkToken);

  const checkRoom = (address: string): void =>
    admission.checkRoom(address, Math.min(...models.presets.map(preparedKeyBytes)));

  function bundleOf({ params }: Request): Bundle {
    const bundle = models.use(params.model as string);
    if (!bundle) throw new Refusal('model-missing', 'This server has no model with that hash.');
    return bundle;
  }

  route(paths.models()).get((_request, response) => {
    response.json({ models: models.listed.map(summaryOf) } satisfies ModelList);
  });

  route(paths.modelFile(':model', ':file')).get(async (request: Request, response) => {
    const bytes = bundleOf(request).files.get(request.params.file as string);
    if (!bytes) throw new Refusal('not-found', 'The model has no such file.');
    await fileRate.take(addressOf(request));
    response.type(BINARY_TYPE).end(bytes);
  });

  route(paths.keys(':keys'))
    .get(async (request: Request, response) => {
      const [id, address] = [keyIdOf(request), addressOf(request)];
      const held = admission.clients.get(id) !== undefined;
      if (!held) {
        checkRoom(address);
        uploads.check(address);
        await keyRate.check(address);
      }
      response.json({ held });
    })
    .put(async (request: Request, response) => {
      const [id, address] = [keyIdOf(request), addressOf(request)];
      const maxBytes = Math.max(0, ...models.presets.map(keyBytes));
      checkLength(request, maxBytes);
      if (!admission.clients.get(id)) checkRoom(address);
      using _place = uploads.begin(address);
      await keyRate.take(address);
      const message = await readBody(request, maxBytes, settings.stallSeconds);
      if ((await sha256(message)) !== id)
        throw new Refusal('malformed', 'Keys must be sent to the path of their SHA-256 hash.');
      if (!models.presets.includes(presetOfKeys(message)))
        throw new Refusal('malformed', 'No model on this server uses the preset of these keys.');
      await admission.addKeys(id, message, goneSignal(response));
      response.status(204).end();
    });

  route(paths.block(':keys', ':model')).post(async (request: Request, response) => {
    const model = modelOf(bundleOf(request));
    const bytes = requestBytes(presetOf(model.plan), model.plan.input);
    checkLength(request, bytes);
    const receive = (): Promise<Uint8Array> => readBody(request, bytes, settings.stallSeconds);
    const [id, address] = [keyIdOf(request), addressOf(request)];
    const answered = await admission.runBlock(id, address, model, receive, goneSignal(response));
    metrics.countBlock(answered);
    response.set('Server-Timing', `run;dur=${Math.round(1000 * answered.runSeconds)}`);
    response.type(BINARY_TYPE).end(answered.reply);
  });

  return router;
}

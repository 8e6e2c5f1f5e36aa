import type { Bundle } from '@sotto/dpn-core/store';
import type { Engine } from '@sotto/he-engine';
import cors from 'cors';
import express, { type Express } from 'express';
import type { Logger } from 'pino';
import { Admission } from './admission/admission.ts';
import { discardUnread } from './http/body.ts';
import { answerErrors } from './http/errors.ts';
import { createLog } from './log.ts';
import { Metrics } from './metrics.ts';
import { Models } from './models.ts';
import { Refusal } from './refusal.ts';
import { apiRoutes } from './routes/api.ts';
import { operationRoutes } from './routes/operations.ts';
import { pageRoutes } from './routes/page.ts';
import { parseSettings, type SettingsInput } from './settings.ts';

export interface AppOptions extends Omit<SettingsInput, 'engine'> {
  bundles: Bundle[] | Models;
  engine: Engine;
  /** A folder with the built page. */
  page?: string;
  log?: Logger;
  isReady?: () => boolean;
}

export function createApp({
  bundles,
  engine,
  page,
  log,
  isReady = () => true,
  ...input
}: AppOptions): Express {
  const settings = parseSettings(input);
  log ??= createLog(settings.logLevel);
  const models = bundles instanceof Models ? bundles : new Models(bundles, settings.retireSeconds);
  const admission = new Admission(engine, settings);
  const metrics = new Metrics(admission, models);

  const app = express().disable('x-powered-by').disable('etag').set('trust proxy', settings.proxies);
  app.use(metrics.observe(log), discardUnread, (_request, response, next) => {
    response.set({ 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' });
    next();
  });
  app.use(
    '/v1',
    cors({
      origin: settings.origins,
      methods: ['GET', 'PUT', 'POST'],
      allowedHeaders: ['Authorization', 'Content-Type'],
      exposedHeaders: ['Retry-After', 'Server-Timing', 'Content-Encoding'],
      maxAge: 7200,
    }),
  );
  app.use(apiRoutes(models, admission, metrics, settings), operationRoutes(metrics, isReady));
  if (page) app.use(pageRoutes(page, models, settings.pageToken));
  app.use(() => {
    throw new Refusal('not-found', 'There is nothing at this path.');
  });
  return app.use(answerErrors(log));
}

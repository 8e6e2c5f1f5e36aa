import { setTimeout as sleep } from 'node:timers/promises';
import { createEngine, type Engine } from '@sotto/he-engine';
import type { DestinationStream, Logger } from 'pino';
import { createApp } from './app.ts';
import { type Listener, listen } from './http/listener.ts';
import { createLog } from './log.ts';
import { ModelFolder } from './model-folder.ts';
import { Models, modelOf } from './models.ts';
import { parseSettings, type SettingsInput } from './settings.ts';

export interface ServerOptions extends SettingsInput {
  /** A folder of bundles. */
  models: string;
  /** A folder with the built page. */
  page?: string;
}

/** In place of those that the settings name. The server closes the engine. */
export interface ServerParts {
  engine?: Engine;
  logTo?: DestinationStream;
}

export interface Server {
  url: string;
  /** The engine's description. */
  engine: string;
  /** Stops once the requests under way are answered, or after `drainSeconds`. */
  drain(): Promise<void>;
  /** Stops at once. */
  close(): Promise<void>;
}

async function follow(
  folder: ModelFolder,
  models: Models,
  seconds: number,
  log: Logger,
  stopped: AbortSignal,
): Promise<void> {
  while (await sleep(1000 * seconds, true, { signal: stopped }).catch(() => false)) {
    try {
      models.offer(await folder.read());
    } catch (error) {
      log.warn({ reason: (error as Error).message }, 'models not reloaded');
    }
  }
}

export async function startServer(
  { models: root, page, ...input }: ServerOptions,
  parts: ServerParts = {},
): Promise<Server> {
  const settings = parseSettings(input);
  const log = createLog(settings.logLevel, parts.logTo);
  const folder = new ModelFolder(root, log);
  const models = new Models(await folder.read(), settings.retireSeconds);
  if (models.listed.length === 0) throw new Error(`There is no sound model in ${root}.`);
  if (page && settings.tokens.length > 0 && !settings.pageToken)
    log.warn('the page cannot use this server without --page-token');

  const onFailover = ({ message }: Error): void =>
    log.error({ reason: message }, 'GPU failed, CPU took over');
  const engine =
    parts.engine ??
    (await createEngine({
      engine: settings.engine,
      threads: settings.threads,
      keyCacheBytes: 1e6 * settings.gpuKeyMemory,
      onFailover,
    }));
  const stopping = new AbortController();
  let isLoaded = false;
  let listener: Listener | undefined;
  let engineClosed: Promise<void> | undefined;
  async function stop(seconds: number): Promise<void> {
    if (isLoaded && !stopping.signal.aborted) log.info('stopping');
    stopping.abort();
    await listener?.stop(seconds);
    engineClosed ??= engine.close();
    await engineClosed;
  }

  try {
    const isReady = (): boolean => isLoaded && !stopping.signal.aborted;
    listener = await listen(
      createApp({ ...settings, bundles: models, engine, page, log, isReady }),
      settings,
    );
    // The other models take the engine's memory only when somebody uses them.
    await engine.load(modelOf(models.listed[0]));
    isLoaded = true;
  } catch (error) {
    await stop(0);
    throw error;
  }
  if (settings.reloadSeconds > 0) void follow(folder, models, settings.reloadSeconds, log, stopping.signal);
  log.info({ url: listener.url, engine: engine.description, keyMemory: settings.keyMemory }, 'ready');
  return {
    url: listener.url,
    engine: engine.description,
    drain: () => stop(settings.drainSeconds),
    close: () => stop(0),
  };
}

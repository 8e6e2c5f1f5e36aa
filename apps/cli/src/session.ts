import { Sotto, SottoError, type Status } from '@sotto/client';
import { chooseModel } from './model-choice.ts';
import type { ClientChoice } from './options.ts';
import { showStatus, warn } from './terminal.ts';

type SessionChoice = ClientChoice & { verbatim?: boolean };

/** A client whose keys the server holds. */
interface Session {
  sotto: Sotto;
  close(): Promise<void>;
}

async function findServer({
  server,
  models,
}: ClientChoice): Promise<{ url: string; close?(): Promise<void> }> {
  if (server) return { url: server };
  return (await import('@sotto/backend')).startServer({ models });
}

async function openSession(choice: SessionChoice): Promise<Session> {
  showStatus('Starting');
  const model = await chooseModel(choice);
  const server = await findServer(choice);
  const unreachable = Promise.withResolvers<never>();
  let connected = false;

  function onStatus(status: Status): void {
    if (status.kind === 'download') showStatus(`Downloading ${status.file}`);
    if (status.kind === 'keys' && !connected)
      showStatus(status.stage === 'making' ? 'Making keys' : 'Sending keys');
    // A private server is only ever slow, which the progress shows.
    if (!choice.server) return;
    if (status.kind !== 'server' || status.state === 'up' || status.state === 'restarted') return;
    // A server that was never there is a wrong address, and not worth a minute of retries.
    if (status.state === 'down' && !connected) {
      const advice = 'Check the address, and that the server is running.';
      unreachable.reject(new SottoError('server-down', `${server.url} does not answer. ${advice}`));
    } else warn(`The server is ${status.state}. Trying again.`);
  }

  let sotto: Sotto | undefined;
  async function close(): Promise<void> {
    sotto?.close();
    await server.close?.();
  }
  try {
    sotto = new Sotto({
      server: server.url,
      model: model.hash,
      folder: 'folder' in model ? model.folder : undefined,
      token: choice.server && choice.token,
      verbatim: choice.verbatim,
      onStatus,
    });
    await Promise.race([sotto.ready, unreachable.promise]);
  } catch (error) {
    await close();
    throw error;
  }
  connected = true;
  return { sotto, close };
}

/** Starts on first use, so that a command whose files are all bad answers at once. */
export function lazySession(choice: SessionChoice): AsyncDisposable & { client(): Promise<Sotto> } {
  let session: Promise<Session> | undefined;
  return {
    async client() {
      session ??= openSession(choice).catch((error) => Promise.reject(SottoError.from(error)));
      return (await session).sotto;
    },
    async [Symbol.asyncDispose]() {
      await (await session?.catch(() => undefined))?.close();
    },
  };
}

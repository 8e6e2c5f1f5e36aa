import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { TriangleError } from '@sotto/triangle/error';
import { ERROR_PREFIX, STOPPED_BY_PEER, say } from './terminal.ts';

/** Runs this same program once for each list of arguments. If one fails, throws only the first cause. */
export async function runTogether(commands: string[][], signal: AbortSignal): Promise<void> {
  const failure = new AbortController();
  const stop = AbortSignal.any([signal, failure.signal]);
  let hearsay: string | undefined;

  await Promise.all(
    commands.map(async (args) => {
      const child = spawn(process.execPath, [...process.execArgv, process.argv[1], 'triangle', ...args], {
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      stop.addEventListener('abort', () => child.kill());
      const error: string[] = [];
      createInterface({ input: child.stderr }).on('line', (line) => {
        if (error.length > 0 || line.startsWith(ERROR_PREFIX)) error.push(line);
        else say(line);
      });
      const [status, killedBy] = await once(child, 'close');
      const message =
        error.join('\n').slice(ERROR_PREFIX.length) ||
        `The ${args[0]} process ended with ${killedBy ?? status}.`;
      if (status === STOPPED_BY_PEER) hearsay ??= message;
      else if (status !== 0) failure.abort(message);
    }),
  );
  if (signal.aborted) throw new TriangleError('Interrupted.');
  if (failure.signal.aborted || hearsay) throw new TriangleError(failure.signal.reason ?? hearsay);
}

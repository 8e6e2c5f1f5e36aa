import type { Spawn, WorkerName } from './spawn.ts';

// Bundlers find a worker only by this very form.
const WORKERS: Record<WorkerName, () => Worker> = {
  sender: () => new Worker(new URL('../speech/sender.worker.ts', import.meta.url), { type: 'module' }),
  receiver: () => new Worker(new URL('../speech/receiver.worker.ts', import.meta.url), { type: 'module' }),
  writer: () => new Worker(new URL('../speech/writer.worker.ts', import.meta.url), { type: 'module' }),
};

export const spawn: Spawn = (name, start, ports, onError) => {
  const worker = WORKERS[name]();
  worker.onerror = (event) =>
    onError(new Error(event.message ?? `The ${name} worker did not load. Reload the page.`));
  worker.postMessage(start, ports);
  return () => worker.terminate();
};

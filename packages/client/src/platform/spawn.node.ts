import { type Transferable, Worker } from 'node:worker_threads';
import type { Spawn, WorkerName } from './spawn.ts';

const WORKERS: Record<WorkerName, URL> = {
  sender: new URL('../speech/sender.worker.ts', import.meta.url),
  receiver: new URL('../speech/receiver.worker.ts', import.meta.url),
  writer: new URL('../speech/writer.worker.ts', import.meta.url),
};

export const spawn: Spawn = (name, start, ports, onError) => {
  // The caller's flags, such as --input-type, may not suit a worker.
  const worker = new Worker(WORKERS[name], {
    workerData: start,
    transferList: ports as unknown as Transferable[],
    execArgv: [],
  });
  worker.on('error', onError);
  return () => void worker.terminate();
};

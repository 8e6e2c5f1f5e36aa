/** In a worker: runs `main` on the message that the worker was started with. */
export function whenStarted<T>(main: (start: T) => void): void {
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  if (threads) main(threads.workerData);
  else globalThis.onmessage = ({ data }) => main(data);
}

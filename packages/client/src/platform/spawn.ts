export type WorkerName = 'sender' | 'receiver' | 'writer';

/**
 * Starts a worker with its first and only direct message, and returns the way to stop it.
 * The package's `#spawn` import picks the browser's or Node's.
 */
export type Spawn = (
  name: WorkerName,
  start: unknown,
  ports: MessagePort[],
  onError: (error: unknown) => void,
) => () => void;

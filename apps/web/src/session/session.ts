import { Dictation } from '../dictation/dictation.ts';
import { Queue } from '../files/queue.ts';
import { useStore } from '../store.ts';
import { Connection } from './connection.ts';
import { Device } from './device.ts';
import { createWakeLock } from './wake-lock.ts';

export interface Session {
  device: Device;
  connection: Connection;
  dictation: Dictation;
  queue: Queue;
}

/** Everything that the page does, apart from showing it. */
export function createSession(): Session {
  const device = new Device();
  const connection = new Connection(device);
  const dictation = new Dictation(connection);
  const queue = new Queue(connection);

  const working = (): boolean => dictation.working || queue.state.working;
  const keepAwake = createWakeLock();
  for (const store of [dictation, queue]) store.subscribe(() => keepAwake(working()));

  addEventListener('beforeunload', (event) => {
    const drafts = [dictation, ...queue.state.jobs].map(({ draft }) => draft);
    if (working() || dictation.state.keptSeconds > 0 || drafts.some((draft) => draft.unsaved)) {
      event.preventDefault();
    }
  });

  return { device, connection, dictation, queue };
}

/** Whether any audio is being recorded or transcribed. */
export function useWorking({ dictation, queue }: Session): boolean {
  const dictating = useStore(dictation, () => dictation.working);
  return useStore(queue, (state) => state.working) || dictating;
}

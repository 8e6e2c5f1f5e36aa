import { spawn } from '#spawn';
import type { WorkerName } from '../platform/spawn.ts';
import type {
  Channel,
  Failure,
  FromSender,
  Heard,
  ReceiverStart,
  SenderStart,
  ToSender,
  WriterStart,
} from './messages.ts';

/** The caller's ends of the chain that `messages.ts` describes. */
export interface Threads {
  sender: Channel<FromSender, ToSender>;
  heard: Channel<Heard, never>;
  wrongKey: Channel<Uint8Array | Failure, Uint8Array>;
  stop(): void;
}

/** Starts the sender, the receiver and, unless bare words will do, the writer. */
export function startThreads(options: SenderStart['options'], onCrash: (error: unknown) => void): Threads {
  const [control, replies, heard, wrongKey] = [0, 1, 2, 3].map(() => new MessageChannel());
  const stops: (() => void)[] = [];
  const start = <Start extends object>(name: WorkerName, message: Start): void => {
    const ports = Object.values(message).filter((value) => value instanceof MessagePort);
    stops.push(spawn(name, message, ports, onCrash));
  };

  let next = heard.port2;
  let writer: MessagePort | undefined;
  if (!options.verbatim) {
    const [text, bare] = [new MessageChannel(), new MessageChannel()];
    start<WriterStart>('writer', { sender: text.port2, receiver: bare.port2, caller: next });
    [writer, next] = [text.port1, bare.port1];
  }
  start<SenderStart>('sender', { options, caller: control.port2, receiver: replies.port1, writer });
  start<ReceiverStart>('receiver', { sender: replies.port2, next, wrongKey: wrongKey.port2 });

  return {
    sender: control.port1,
    heard: heard.port1,
    wrongKey: wrongKey.port1,
    stop() {
      for (const stop of stops.splice(0)) stop();
      for (const { port1 } of [control, heard, wrongKey]) port1.close();
    },
  };
}

import type { Formatter } from '@sotto/speech/text';
import { inviteCollection } from '../platform/garbage.ts';
import { type Failure, failureOf, type Heard, type WriterStart } from './messages.ts';
import { TextWriter } from './text-writer.ts';
import type { Word } from './types.ts';

/**
 * Writes the words as text. Its runtime is fetched as soon as the text model comes, whatever has been heard.
 * Until then bare words are shown as tentative, and the updates wait, so the text does not depend on timing.
 */
export function runWriter({ sender, receiver, caller }: WriterStart): void {
  const model = Promise.withResolvers<Uint8Array>();
  sender.onmessage = ({ data }) => model.resolve(data);
  const loading: Promise<Formatter> = model.promise.then(async (bytes) =>
    (await import('@sotto/speech/text')).Formatter.create(bytes),
  );
  let isLoaded = false;
  loading.then(
    () => {
      isLoaded = true;
      inviteCollection(); // Loading leaves two dead copies of the runtime.
    },
    (error) => caller.postMessage({ type: 'fatal', failure: failureOf(error) }),
  );

  const recordings = new Map<
    number,
    { writer: TextWriter; bare: Word[]; queue: Promise<unknown>; fault?: Failure }
  >();

  function handle(message: Heard): void {
    if (message.type === 'open' && !message.reading.verbatim && !message.reading.phrases) {
      recordings.set(message.id, {
        writer: new TextWriter(message.reading.words),
        bare: [],
        queue: loading.catch(() => new Promise(() => {})),
      });
    }
    const recording = 'id' in message ? recordings.get(message.id) : undefined;
    if (recording && message.type === 'update') {
      const { update } = message;
      if (!isLoaded) {
        recording.bare.push(...update.settled);
        caller.postMessage({
          ...message,
          update: { ...update, settled: [], tentative: [...recording.bare, ...update.tentative], gaps: [] },
        });
      }
      // As in the receiver, a fault waits for the end, so that it cannot cut the sending short.
      recording.queue = recording.queue
        .then(async () =>
          caller.postMessage({
            ...message,
            update: await recording.writer.write(await loading, update, message.isLast),
          }),
        )
        .catch((error) => {
          recording.fault = failureOf(error);
        });
    } else if (recording && message.type === 'end') {
      recordings.delete(message.id);
      recording.queue.then(() =>
        caller.postMessage({ ...message, failure: message.failure ?? recording.fault }),
      );
    } else if (message.type === 'report') {
      caller.postMessage(message, [message.report.request.buffer, message.report.reply.buffer]);
    } else {
      caller.postMessage(message);
    }
  }
  receiver.onmessage = ({ data }) => handle(data);
}

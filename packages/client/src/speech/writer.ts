import type { Formatter } from '@sotto/speech/text';
import { inviteCollection } from '../platform/garbage.ts';
import { type Failure, failureOf, type Heard, type WriterStart } from './messages.ts';
import { TextWriter } from './text-writer.ts';
import type { Update, Word } from './types.ts';

interface Writing {
  writer: TextWriter;
  queue: Promise<unknown>;
  /** The words that came before the text model, and how many of their updates are still to be written. */
  bare: Word[];
  earlyCount: number;
  unposted: Update[];
  fault?: Failure;
}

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

  const recordings = new Map<number, Writing>();

  function take(recording: Writing, message: Heard & { type: 'update' }): void {
    const { update, isLast } = message;
    const isEarly = !isLoaded;
    if (isEarly) {
      recording.earlyCount++;
      recording.bare.push(...update.settled);
      const tentative = [...recording.bare, ...update.tentative];
      caller.postMessage({ ...message, update: { ...update, settled: [], tentative, gaps: [] } });
    }
    recording.queue = recording.queue
      .then(async () => {
        if (isEarly) recording.earlyCount--;
        const written = await recording.writer.write(await loading, update, isLast);
        recording.unposted.push(written);
        // The caller has seen the early ones bare. They go as one, so that its progress never runs backwards.
        if (recording.earlyCount > 0) return;
        const all = recording.unposted.splice(0);
        const [settled, gaps] = [all.flatMap((one) => one.settled), all.flatMap((one) => one.gaps)];
        caller.postMessage({ ...message, update: { ...written, settled, gaps } });
      })
      // As in the receiver, a fault waits for the end, so that it cannot cut the sending short.
      .catch((error) => {
        recording.fault = failureOf(error);
      });
  }

  receiver.onmessage = ({ data: message }) => {
    if (message.type === 'open' && !message.reading.verbatim && !message.reading.phrases) {
      recordings.set(message.id, {
        writer: new TextWriter(message.reading.words),
        queue: loading.catch(() => new Promise(() => {})),
        bare: [],
        earlyCount: 0,
        unposted: [],
      });
    }
    const recording = 'id' in message ? recordings.get(message.id) : undefined;
    if (recording && message.type === 'update') {
      take(recording, message);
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
  };
}

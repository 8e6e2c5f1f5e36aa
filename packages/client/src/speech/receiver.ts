import { presetOf } from '@sotto/dpn-core';
import { decodeReply } from '@sotto/he-codec';
import { SecretKey } from '../crypto/secret-key.ts';
import { collectNowAndThen } from '../platform/garbage.ts';
import { type Failure, failureOf, type ReceiverStart, type ToReceiver } from './messages.ts';
import { openReadOut } from './read-out.ts';
import { ScoreReader } from './score-reader.ts';

type Message<Type> = ToReceiver & { type: Type };

/** Decrypts and decodes. It makes no request once it has a reply, and has no way to reach the sender. */
export function runReceiver({ sender, next, wrongKey }: ReceiverStart): void {
  const keyed = Promise.withResolvers<Message<'key'>>();
  const filed = Promise.withResolvers<Message<'files'>>();
  const preparing = Promise.all([
    keyed.promise.then(async ({ plan, secret }) => ({
      plan,
      key: await SecretKey.create(presetOf(plan), secret),
    })),
    filed.promise.then(({ task, files }) => ({ task, readOut: openReadOut(task, files) })),
  ]).then(([secrets, model]) => ({ ...secrets, ...model }));
  preparing.catch((error) => next.postMessage({ type: 'fatal', failure: failureOf(error) }));

  // A fault after a decryption may come of what was decrypted. It is kept until sending has ended by itself.
  const readers = new Map<number, ScoreReader>();
  const faults = new Map<number, Failure>();

  function handle(
    message: Message<'open' | 'reply' | 'end'>,
    { plan, key, task, readOut }: Awaited<typeof preparing>,
  ): void {
    const { id } = message;
    const reader = readers.get(id);
    try {
      if (message.type === 'open') {
        readers.set(id, new ScoreReader(plan, readOut, message.reading));
        // Commands get no capitals or punctuation.
        next.postMessage(task.kind === 'dictation' ? message : { ...message, reading: { verbatim: true } });
      } else if (message.type === 'end') {
        readers.delete(id);
        if (reader) next.postMessage({ type: 'update', id, update: reader.finish(), isLast: true });
      } else if (reader) {
        collectNowAndThen();
        const started = performance.now();
        const scores = key.decrypt(plan, message.ciphertexts);
        const decrypted = performance.now();
        next.postMessage({ type: 'update', id, update: reader.read(scores, message.frames), isLast: false });
        if (!message.report) return;
        const milliseconds = {
          ...message.report.milliseconds,
          decrypt: decrypted - started,
          decode: performance.now() - decrypted,
        };
        const phones = readOut.paint(scores.subarray(0, message.frames * plan.output.channels));
        next.postMessage({ type: 'report', id, report: { ...message.report, phones, milliseconds } }, [
          message.report.request.buffer,
          message.report.reply.buffer,
        ]);
      }
    } catch (error) {
      readers.delete(id);
      if (message.type === 'open') next.postMessage({ type: 'refused', id, failure: failureOf(error) });
      else faults.set(id, failureOf(error));
    }
    if (message.type !== 'end') return;
    next.postMessage({ ...message, failure: message.failure ?? faults.get(id) });
    faults.delete(id);
  }

  sender.onmessage = ({ data }) => {
    if (data.type === 'key') keyed.resolve(data);
    else if (data.type === 'files') filed.resolve(data);
    else
      preparing.then(
        (prepared) => handle(data, prepared),
        () => {},
      );
  };

  wrongKey.onmessage = async ({ data }) => {
    try {
      const { plan, readOut } = await preparing;
      using other = await SecretKey.create(presetOf(plan));
      wrongKey.postMessage(
        readOut.paint(other.decrypt(plan, decodeReply(presetOf(plan), plan.output, data))),
      );
    } catch (error) {
      wrongKey.postMessage(failureOf(error, 'bad-input'));
    }
  };
}

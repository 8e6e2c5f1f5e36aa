import { secondsOf } from '@sotto/speech';
import { type Connection, connect } from '../connection.ts';
import { SottoError } from '../errors.ts';
import { openBundle, type PinnedBundle } from '../http/pinned-bundle.ts';
import { ServerLink } from '../http/server-link.ts';
import { collectNowAndThen } from '../platform/garbage.ts';
import type { Block } from './block-queue.ts';
import { type Failure, failureOf, type SenderStart, type Start, type ToReceiver } from './messages.ts';
import { Recording } from './recording.ts';
import { FILES, type Framing, framingOf, infoOf, readOutFiles, taskOf } from './task.ts';

/** Enough to keep a server's threads busy across a round trip. */
const BLOCKS_IN_FLIGHT = 4;
const BACKLOG_STEP_SECONDS = 0.5;

type Reply = ToReceiver & { type: 'reply' };
type Prepared = Connection & { framing: Framing };

/** The only part that uses the network. It hears from the caller and the server, and never from the receiver. */
export function runSender({ options, caller, receiver, writer }: SenderStart): void {
  const fail = (error: unknown): void => caller.postMessage({ type: 'fatal', failure: failureOf(error) });
  const controllers = new Map<number, AbortController>();
  const framed = Promise.withResolvers<Framing>();

  async function sendFiles(bundle: PinnedBundle): Promise<void> {
    const task = taskOf(bundle.manifest);
    const files = await Promise.all(readOutFiles(bundle.manifest).map(bundle.file));
    receiver.postMessage(
      { type: 'files', task, files },
      files.map(({ buffer }) => buffer),
    );
    if (!writer || task.kind !== 'dictation') return;
    const text = await bundle.file(FILES.text);
    writer.postMessage(text, [text.buffer]);
  }

  async function prepare(): Promise<Prepared> {
    const link = new ServerLink({
      ...options,
      onStatus: (status) => caller.postMessage({ type: 'status', status }),
    });
    const bundle = await openBundle(link, options);
    const { plan } = bundle.manifest;
    const framing = framingOf(bundle.manifest);
    framed.resolve(framing);
    caller.postMessage({ type: 'info', info: infoOf(bundle.manifest) });
    sendFiles(bundle).catch(fail);
    const connection = await connect(link, options.model, plan, options.keys);
    receiver.postMessage({ type: 'key', plan, secret: connection.keys.secret });
    caller.postMessage({ type: 'keys', keys: connection.keys });
    await connection.network.sendKeys();
    caller.postMessage({ type: 'ready' });
    return { ...connection, framing };
  }
  const preparing = prepare();
  preparing.catch(fail);

  async function send(start: Start): Promise<void> {
    const { id, reportEverySeconds } = start;
    const controller = new AbortController();
    controllers.set(id, controller);
    let answeredSeconds = 0;
    let reportedSeconds = 0;
    const reportBacklog = (): void => {
      const seconds = Math.max(0, recording.seconds - answeredSeconds);
      if (Math.abs(seconds - reportedSeconds) < BACKLOG_STEP_SECONDS) return;
      reportedSeconds = seconds;
      caller.postMessage({ type: 'backlog', id, seconds });
    };
    const recording = new Recording(start, framed.promise, controller, reportBacklog);
    receiver.postMessage({ type: 'open', id, reading: start.reading });

    let failure: Failure | undefined;
    // Each promise passes one reply on, after the one before it.
    const deliveries: Promise<void>[] = [];
    let nextReportMs = 0;
    try {
      const prepared = await preparing;
      for await (const block of recording.blocks()) {
        if (deliveries.length >= BLOCKS_IN_FLIGHT) await deliveries.shift();
        collectNowAndThen();
        const isReported = reportEverySeconds !== undefined && performance.now() >= nextReportMs;
        if (isReported) nextReportMs = performance.now() + 1000 * reportEverySeconds;
        const delivery = Promise.all([
          exchange(prepared, { id, isReported }, block, controller.signal),
          deliveries.at(-1),
        ]).then(([reply]) => {
          controller.signal.throwIfAborted();
          receiver.postMessage(reply, buffersOf(reply));
          answeredSeconds = secondsOf(block.firstFrame + block.frames);
          reportBacklog();
        });
        delivery.catch((error) => controller.abort(error));
        deliveries.push(delivery);
      }
      await deliveries.at(-1);
    } catch (error) {
      failure = failureOf(error);
    }
    controller.abort();
    controllers.delete(id);
    receiver.postMessage({ type: 'end', id, seconds: recording.seconds, failure });
    caller.postMessage({ type: 'sent', id });
  }

  caller.onmessage = ({ data }) => {
    if (data.type === 'start') send(data).catch(fail);
    else controllers.get(data.id)?.abort(new SottoError('aborted', 'The transcription was cancelled.'));
  };
}

/** The large buffers of a reply, which move to the receiver and are not copied. */
const buffersOf = ({ ciphertexts, report }: Reply): ArrayBufferLike[] =>
  [
    ...ciphertexts.flatMap(({ body, mask }) => [body, mask]),
    ...(report ? [report.request, report.reply] : []),
  ].map(({ buffer }) => buffer);

async function exchange(
  { encrypt, network, framing }: Prepared,
  { id, isReported }: { id: number; isReported: boolean },
  block: Block & { featureMs: number },
  signal: AbortSignal,
): Promise<Reply> {
  const { index, firstFrame, frames } = block;
  const started = performance.now();
  const request = encrypt(block.features);
  const encrypted = performance.now();
  const { bytes, ciphertexts, serverMs } = await network.run(request, signal);
  if (!isReported) return { type: 'reply', id, frames, ciphertexts };

  const report = {
    index,
    start: secondsOf(firstFrame),
    end: secondsOf(firstFrame + frames),
    features: block.features.slice(
      framing.delayFrames * framing.channels,
      (framing.delayFrames + frames) * framing.channels,
    ),
    request,
    reply: bytes,
    milliseconds: {
      features: block.featureMs,
      encrypt: encrypted - started,
      roundTrip: performance.now() - encrypted,
      server: serverMs,
    },
  };
  return { type: 'reply', id, frames, ciphertexts, report };
}

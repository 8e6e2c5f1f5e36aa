import { hashSchema } from '@sotto/he-codec';
import { spawn } from '#spawn';
import { SottoError } from '../errors.ts';
import { openAudio } from '../files/open.ts';
import { parseServer } from '../http/server-link.ts';
import type { WorkerName } from '../platform/spawn.ts';
import { pumpAudio } from './audio-pump.ts';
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
import { RunningTranscription } from './transcription.ts';
import type {
  Audio,
  ModelInfo,
  SavedKeys,
  SottoOptions,
  TranscribeOptions,
  Transcript,
  Transcription,
} from './types.ts';

const errorOf = ({ code, message }: Failure): SottoError => new SottoError(code, message);

/** How many bytes a recording of this length sends, apart from the keys. */
export const uploadBytes = (info: ModelInfo, seconds: number): number =>
  Math.ceil(seconds / info.hopSeconds) * info.requestBytes;

/**
 * A client of one server and model, with its own keys. It starts to download and to send keys at once, and
 * works in threads of its own until it is closed.
 */
export class Sotto implements Disposable {
  readonly #info = Promise.withResolvers<ModelInfo>();
  readonly #keys = Promise.withResolvers<SavedKeys>();
  readonly #ready = Promise.withResolvers<void>();
  readonly #onStatus: SottoOptions['onStatus'];
  readonly #sender: Channel<FromSender, ToSender>;
  readonly #wrongKey: Channel<Uint8Array | Failure, Uint8Array>;
  readonly #wrongKeyCalls: PromiseWithResolvers<Uint8Array>[] = [];
  readonly #running = new Map<number, RunningTranscription>();
  readonly #stops: (() => void)[] = [];
  #nextId = 0;
  #failure: SottoError | undefined;

  constructor({ onStatus, ...given }: SottoOptions) {
    const options = { ...given, server: parseServer(given.server).href };
    if (!hashSchema.safeParse(options.model).success) {
      throw new SottoError(
        'bad-input',
        'The model must be pinned by the SHA-256 of its bundle.json, as 64 lower-case hex digits.',
      );
    }
    if (options.token && !/^[!-~]+$/.test(options.token))
      throw new SottoError('bad-input', 'A token has only printable ASCII, and no spaces.');
    this.#onStatus = onStatus;
    for (const { promise } of [this.#info, this.#keys, this.#ready]) promise.catch(() => {});

    const [control, replies, heard, wrongKey] = [0, 1, 2, 3].map(() => new MessageChannel());
    let next = heard.port2;
    let writer: MessagePort | undefined;
    if (!options.verbatim) {
      const [text, bare] = [new MessageChannel(), new MessageChannel()];
      this.#spawn('writer', { sender: text.port2, receiver: bare.port2, caller: next } satisfies WriterStart);
      [writer, next] = [text.port1, bare.port1];
    }
    this.#spawn('sender', {
      options,
      caller: control.port2,
      receiver: replies.port1,
      writer,
    } satisfies SenderStart);
    this.#spawn('receiver', {
      sender: replies.port2,
      next,
      wrongKey: wrongKey.port2,
    } satisfies ReceiverStart);

    this.#sender = control.port1;
    this.#sender.onmessage = ({ data }) => this.#handle(data);
    heard.port1.onmessage = ({ data }) => this.#handle(data);
    this.#wrongKey = wrongKey.port1;
    this.#wrongKey.onmessage = ({ data }) => {
      const call = this.#wrongKeyCalls.shift();
      if (data instanceof Uint8Array) call?.resolve(data);
      else call?.reject(errorOf(data));
    };
    for (const { port1 } of [control, heard, wrongKey]) this.#stops.push(() => port1.close());
  }

  get info(): Promise<ModelInfo> {
    return this.#info.promise;
  }

  /** Resolves when the server has the keys. There is no need to wait for it. */
  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  /** Transcribes audio as it comes. */
  stream({ sampleRate, samples }: Audio, options: TranscribeOptions = {}): Transcription {
    const transcription = new RunningTranscription(options);
    if (this.#failure) transcription.fail(this.#failure);
    if (options.signal?.aborted) transcription.cancel();
    if (transcription.ended.aborted) return transcription;

    const id = this.#nextId++;
    this.#running.set(id, transcription);
    transcription.ended.addEventListener('abort', () => {
      this.#running.delete(id);
      this.#sender.postMessage({ type: 'cancel', id });
    });
    let audio = samples as MessagePort;
    const isPaced = !(samples instanceof MessagePort);
    if (isPaced) {
      const { port1, port2 } = new MessageChannel();
      audio = port2;
      transcription.ended.addEventListener('abort', () => port1.close());
      pumpAudio(samples, port1, transcription.ended).catch((error) => {
        transcription.audioFault = SottoError.from(error, 'bad-audio');
      });
    }
    const { verbatim, words, phrases } = options;
    const reportEverySeconds = options.onBlock && (options.reportEverySeconds ?? 0);
    const reading = { verbatim, words, phrases };
    this.#sender.postMessage({ type: 'start', id, sampleRate, audio, isPaced, reportEverySeconds, reading }, [
      audio,
    ]);
    return transcription;
  }

  /** Transcribes an audio or video file, or samples. */
  async transcribe(audio: Audio | Blob, options?: TranscribeOptions): Promise<Transcript> {
    return this.stream(audio instanceof Blob ? await openAudio(audio) : audio, options).result;
  }

  /** The keys, for a later client's `keys` option. That saves the upload, and lets the server link the visits. */
  exportKeys(): Promise<SavedKeys> {
    return this.#keys.promise;
  }

  /** What someone with another key sees in a reply, drawn like `BlockReport.phones`. */
  async decryptWithWrongKey(reply: Uint8Array): Promise<Uint8Array> {
    if (this.#failure) throw this.#failure;
    const call = Promise.withResolvers<Uint8Array>();
    this.#wrongKeyCalls.push(call);
    this.#wrongKey.postMessage(reply);
    return call.promise;
  }

  /** Stops the threads, and cancels what is under way. */
  close(): void {
    this.#fail(new SottoError('aborted', 'The client was closed.'));
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #spawn(name: WorkerName, start: object): void {
    const ports = Object.values(start).filter((value) => value instanceof MessagePort);
    this.#stops.push(spawn(name, start, ports, (error) => this.#fail(SottoError.from(error))));
  }

  #handle(message: FromSender | Heard): void {
    const transcription = 'id' in message ? this.#running.get(message.id) : undefined;
    if (message.type === 'status') this.#onStatus?.(message.status);
    else if (message.type === 'info') this.#info.resolve(message.info);
    else if (message.type === 'keys') this.#keys.resolve(message.keys);
    else if (message.type === 'ready') this.#ready.resolve();
    else if (message.type === 'fatal') this.#fail(errorOf(message.failure));
    else if (message.type === 'backlog') transcription?.options.onBacklog?.(message.seconds);
    else if (message.type === 'sent') transcription?.markSent();
    else if (message.type === 'update') transcription?.add(message.update);
    else if (message.type === 'report') transcription?.options.onBlock?.(message.report);
    else if ('failure' in message && message.failure) transcription?.fail(errorOf(message.failure));
    else if (message.type === 'end') transcription?.finish(message.seconds);
  }

  #fail(error: SottoError): void {
    this.#failure ??= error;
    for (const { reject } of [this.#info, this.#keys, this.#ready, ...this.#wrongKeyCalls])
      reject(this.#failure);
    for (const transcription of this.#running.values()) transcription.fail(this.#failure);
    for (const stop of this.#stops.splice(0)) stop();
  }
}

import { SottoError } from '../errors.ts';
import { openAudio } from '../files/open.ts';
import { parseServer } from '../http/server-link.ts';
import { checkOptions, type SavedKeys, type SottoOptions } from '../options.ts';
import { pumpAudio } from './audio-pump.ts';
import { errorOf, type FromSender, type Heard } from './messages.ts';
import { startThreads, type Threads } from './threads.ts';
import { RunningTranscription } from './transcription.ts';
import type { Audio, ModelInfo, TranscribeOptions, Transcript, Transcription } from './types.ts';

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
  readonly #threads: Threads;
  readonly #wrongKeyCalls: PromiseWithResolvers<Uint8Array>[] = [];
  readonly #running = new Map<number, RunningTranscription>();
  #nextId = 0;
  #failure: SottoError | undefined;

  constructor({ onStatus, ...given }: SottoOptions) {
    const options = { ...given, server: parseServer(given.server).href };
    checkOptions(options);
    this.#onStatus = onStatus;
    for (const { promise } of [this.#info, this.#keys, this.#ready]) promise.catch(() => {});

    this.#threads = startThreads(options, (error) => this.#fail(SottoError.from(error)));
    this.#threads.sender.onmessage = ({ data }) => this.#handle(data);
    this.#threads.heard.onmessage = ({ data }) => this.#handle(data);
    this.#threads.wrongKey.onmessage = ({ data }) => {
      const call = this.#wrongKeyCalls.shift();
      if (data instanceof Uint8Array) call?.resolve(data);
      else call?.reject(errorOf(data));
    };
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

    const { sender } = this.#threads;
    const id = this.#nextId++;
    this.#running.set(id, transcription);
    transcription.ended.addEventListener('abort', () => {
      this.#running.delete(id);
      sender.postMessage({ type: 'cancel', id });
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
    sender.postMessage({ type: 'start', id, sampleRate, audio, isPaced, reportEverySeconds, reading }, [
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
    this.#threads.wrongKey.postMessage(reply);
    return call.promise;
  }

  /** Stops the threads, and cancels what is under way. */
  close(): void {
    this.#fail(new SottoError('aborted', 'The client was closed.'));
  }

  [Symbol.dispose](): void {
    this.close();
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
    this.#threads.stop();
  }
}

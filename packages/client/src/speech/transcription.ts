import { SottoError } from '../errors.ts';
import { transcriptOf } from './transcript.ts';
import type { TranscribeOptions, Transcript, Transcription, Update } from './types.ts';

/** The caller's end of one recording. */
export class RunningTranscription implements Transcription {
  readonly options: TranscribeOptions;
  /** Why the audio ended early, to be thrown once its words are in. */
  audioFault: SottoError | undefined;
  readonly #result = Promise.withResolvers<Transcript>();
  readonly #sent = Promise.withResolvers<void>();
  readonly #ended = new AbortController();
  readonly #updates: Update[] = [];
  #changed = Promise.withResolvers<void>();

  constructor(options: TranscribeOptions) {
    this.options = options;
    this.result.catch(() => {}); // A caller who iterates gets the error there.
    options.signal?.addEventListener('abort', () => this.cancel(), { signal: this.ended });
  }

  get result(): Promise<Transcript> {
    return this.#result.promise;
  }

  get sent(): Promise<void> {
    return this.#sent.promise;
  }

  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  /** Leaving the loop early cancels the transcription. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Update> {
    try {
      for (let index = 0; index < this.#updates.length || !this.ended.aborted;) {
        if (index < this.#updates.length) yield this.#updates[index++];
        else await this.#changed.promise;
      }
      await this.result;
    } finally {
      this.cancel();
    }
  }

  add(update: Update): void {
    // A guess that has been replaced is dropped, so that hours of updates take no more than their words.
    const last = this.#updates.pop();
    if (last) this.#updates.push({ ...last, tentative: [] });
    this.#updates.push(update);
    this.#notify();
    this.options.onUpdate?.(update);
  }

  markSent(): void {
    this.#sent.resolve();
  }

  finish(seconds: number): void {
    if (this.audioFault) this.#result.reject(this.audioFault);
    else this.#result.resolve(transcriptOf(this.#updates, seconds));
    this.#end();
  }

  fail(error: SottoError): void {
    this.#result.reject(error);
    this.#end();
  }

  cancel(): void {
    this.fail(new SottoError('aborted', 'The transcription was cancelled.'));
  }

  #end(): void {
    this.markSent();
    this.#ended.abort();
    this.#notify();
  }

  #notify(): void {
    this.#changed.resolve();
    this.#changed = Promise.withResolvers();
  }
}

import { FeatureStream } from '@sotto/speech';
import { SottoError } from '../errors.ts';
import { type Block, BlockQueue } from './block-queue.ts';
import type { Framing } from './dictation.ts';
import type { Start } from './messages.ts';

/**
 * A file is read this far ahead, five minutes in 3 MB. Its blocks then leave as replies arrive, however long
 * its decoder or the calling thread takes.
 */
const READ_AHEAD_FRAMES = 10_000;

/** Turns the audio on a port into blocks. It listens at once, before the model or the keys are there. */
export class Recording {
  readonly #queue = new BlockQueue();
  readonly #start: Start;
  readonly #controller: AbortController;
  readonly #onAudio: () => void;
  #samples = 0;
  #featureMs = 0;
  #unanswered = 0;
  #wake: (() => void) | undefined;

  /** A fault in the audio aborts `controller`. */
  constructor(start: Start, controller: AbortController, onAudio: () => void) {
    this.#start = start;
    this.#controller = controller;
    this.#onAudio = onAudio;
    const creating = FeatureStream.create(start.sampleRate);
    creating.then(
      (stream) => {
        start.audio.onmessage = ({ data }) => this.#hear(stream, data);
      },
      (error) =>
        controller.abort(SottoError.from(error, error instanceof RangeError ? 'bad-audio' : 'internal')),
    );
    controller.signal.addEventListener('abort', () => {
      start.audio.close();
      creating.then(
        (stream) => stream.close(),
        () => {},
      );
      this.#wake?.();
    });
  }

  get seconds(): number {
    return this.#samples / this.#start.sampleRate;
  }

  /** Each block as soon as its audio is in, with the time that its features took. */
  async *blocks(framing: Framing): AsyncGenerator<Block & { featureMs: number }> {
    const msPerFrame = (): number => this.#featureMs / this.#queue.frameCount;
    for (;;) {
      this.#controller.signal.throwIfAborted();
      const block = this.#queue.take(framing);
      this.#askForMore();
      if (block) yield { ...block, featureMs: block.frames * msPerFrame() };
      else if (this.#queue.isEnded) return;
      else
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
    }
  }

  #hear(stream: FeatureStream, samples: unknown): void {
    if (this.#queue.isEnded || this.#controller.signal.aborted) return;
    if (samples !== null && !(samples instanceof Float32Array)) {
      this.#controller.abort(new SottoError('bad-audio', 'Audio must come as Float32Array chunks.'));
      return;
    }
    const started = performance.now();
    this.#queue.push(samples ? stream.push(samples) : stream.flush());
    this.#featureMs += performance.now() - started;
    this.#queue.isEnded = samples === null;
    this.#samples += samples?.length ?? 0;
    this.#unanswered++;
    this.#askForMore();
    this.#onAudio();
    this.#wake?.();
  }

  #askForMore(): void {
    if (!this.#start.isPaced || this.#queue.waitingFrames > READ_AHEAD_FRAMES) return;
    for (; this.#unanswered > 0; this.#unanswered--) this.#start.audio.postMessage(null);
  }
}

import { FeatureStream } from '@sotto/speech';
import { SottoError } from '../errors.ts';
import { type Block, BlockQueue } from './block-queue.ts';
import type { Start } from './messages.ts';
import type { Framing } from './task.ts';

/**
 * A file is read this far ahead, five minutes in 3 MB of features. Its blocks then leave as replies arrive, however long
 * its decoder or the calling thread takes.
 */
const READ_AHEAD_FRAMES = 10_000;

/**
 * Turns the audio on a port into blocks. It listens once the model's manifest is there, before its other files or
 * the keys. Until then the audio waits on the port.
 */
export class Recording {
  readonly #queue: Promise<BlockQueue>;
  readonly #start: Start;
  readonly #controller: AbortController;
  readonly #onAudio: () => void;
  #samples = 0;
  #featureMs = 0;
  #unanswered = 0;
  #wake: (() => void) | undefined;

  /** A fault in the audio aborts `controller`. */
  constructor(start: Start, framing: Promise<Framing>, controller: AbortController, onAudio: () => void) {
    this.#start = start;
    this.#controller = controller;
    this.#onAudio = onAudio;
    this.#queue = framing.then((known) => new BlockQueue(known));
    const creating = framing.then(({ frontEnd, primingFrames }) =>
      FeatureStream.create(start.sampleRate, frontEnd, primingFrames),
    );
    Promise.all([creating, this.#queue]).then(
      ([stream, queue]) => {
        start.audio.onmessage = ({ data }) => this.#hear(stream, queue, data);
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
  async *blocks(): AsyncGenerator<Block & { featureMs: number }> {
    const queue = await this.#queue;
    const msPerFrame = (): number => this.#featureMs / queue.frameCount;
    for (;;) {
      this.#controller.signal.throwIfAborted();
      const block = queue.take();
      this.#askForMore(queue);
      if (block) yield { ...block, featureMs: block.frames * msPerFrame() };
      else if (queue.isEnded) return;
      else
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
    }
  }

  #hear(stream: FeatureStream, queue: BlockQueue, samples: unknown): void {
    if (queue.isEnded || this.#controller.signal.aborted) return;
    if (samples !== null && !(samples instanceof Float32Array)) {
      this.#controller.abort(new SottoError('bad-audio', 'Audio must come as Float32Array chunks.'));
      return;
    }
    const started = performance.now();
    queue.push(samples ? stream.push(samples) : stream.flush());
    this.#featureMs += performance.now() - started;
    queue.isEnded = samples === null;
    this.#samples += samples?.length ?? 0;
    this.#unanswered++;
    this.#askForMore(queue);
    this.#onAudio();
    this.#wake?.();
  }

  #askForMore(queue: BlockQueue): void {
    if (!this.#start.isPaced || queue.waitingFrames > READ_AHEAD_FRAMES) return;
    for (; this.#unanswered > 0; this.#unanswered--) this.#start.audio.postMessage(null);
  }
}

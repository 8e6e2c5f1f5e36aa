import { type AudioFile, type DecodedAudio, openAudio, type Transcription } from '@sotto/client';
import { inviteCollection } from '@sotto/client/garbage';
import { Envelope } from '../inspector/envelope.ts';
import type { Connection } from '../session/connection.ts';
import { type Problem, problemOf } from '../session/problems.ts';
import { Store } from '../store.ts';
import { Draft } from '../transcript/draft.ts';

interface JobState {
  /** At `offered`, the user has been shown the upload's size and has not yet agreed. */
  phase: 'reading' | 'offered' | 'waiting' | 'running' | 'done' | 'cancelled' | 'failed' | 'unreadable';
  file?: Blob;
  seconds?: number;
  secondsLeft?: number;
  problem?: Problem;
}

/** Indexing a long file, and reading ahead in it, make much garbage before any block has been answered. */
function collecting(file: Blob): AudioFile {
  return {
    size: file.size,
    slice(start, end) {
      inviteCollection();
      return file.slice(start, end);
    },
  };
}

/** One file, from its arrival to its transcript. */
export class Job extends Store<JobState> {
  static #count = 0;
  readonly id = Job.#count++;
  readonly name: string;
  readonly draft = new Draft();
  readonly #load: () => Promise<Blob>;
  #abort = new AbortController();

  constructor(name: string, load: () => Promise<Blob>) {
    super({ phase: 'reading' });
    this.name = name;
    this.#load = load;
  }

  get active(): boolean {
    return this.state.phase === 'waiting' || this.state.phase === 'running';
  }

  /** Finds the file's length. Nothing is sent. */
  async read(): Promise<void> {
    try {
      await this.#open();
      this.set({ phase: 'offered' });
    } catch (error) {
      this.set({ phase: 'unreadable', problem: problemOf(error) });
    }
  }

  /** Runs after `turn`. Resolves when the last reply has arrived, however long decoding then takes. */
  async run(connection: Connection, turn: Promise<void>): Promise<void> {
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    const fail = (error: unknown): void => {
      if (!signal.aborted) this.set({ phase: 'failed', problem: problemOf(error) });
    };
    this.draft.clear();
    this.set({ phase: 'waiting', problem: undefined, secondsLeft: undefined });
    await turn;
    if (signal.aborted) return;
    this.set({ phase: 'running' });
    try {
      const transcription = await this.#stream(connection, signal);
      this.draft.follow(transcription).then(() => this.set({ phase: 'done' }), fail);
      await transcription.sent;
    } catch (error) {
      fail(error);
    }
  }

  cancel(): void {
    this.#abort.abort();
    this.set({ phase: 'cancelled' });
  }

  async #open(): Promise<DecodedAudio & { seconds: number }> {
    const file = this.state.file ?? (await this.#load());
    const audio = await openAudio(collecting(file));
    this.set({ file, seconds: audio.seconds });
    return audio;
  }

  async #stream(connection: Connection, signal: AbortSignal): Promise<Transcription> {
    const { sampleRate, samples, seconds: total } = await this.#open();
    const envelope = new Envelope(sampleRate);
    // The pace is taken from the first answer on, since the wait for that includes the keys and the model.
    let first: { seconds: number; atMs: number } | undefined;
    const onUpdate = ({ seconds }: { seconds: number }): void => {
      first ??= { seconds, atMs: performance.now() };
      if (seconds <= first.seconds) return;
      const pace = (performance.now() - first.atMs) / 1000 / (seconds - first.seconds);
      this.set({ secondsLeft: pace * (total - seconds) });
    };
    return connection.stream({ sampleRate, samples: envelope.tap(samples) }, envelope, { signal, onUpdate });
  }
}

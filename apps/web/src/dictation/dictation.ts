import { type Audio, SottoError } from '@sotto/client';
import { Envelope } from '../inspector/envelope.ts';
import type { Connection } from '../session/connection.ts';
import { Store } from '../store.ts';
import { Draft } from '../transcript/draft.ts';
import type { Capture } from './capture.ts';
import { Microphone } from './microphone.ts';
import { Tape } from './tape.ts';

interface DictationState {
  phase: 'idle' | 'opening' | 'recording' | 'paused';
  /** Whole seconds recorded since Record. */
  seconds: number;
  /** How many takes still await words. */
  pending: number;
  /** The link is not keeping up. */
  slow: boolean;
  /** Audio of failed takes, which `retry` sends again. */
  keptSeconds: number;
}

/** The audio from Record or Resume to the next Pause or Stop. */
interface Take {
  tape: Tape;
  envelope: Envelope;
  abort: AbortController;
}

/** What a failed take left unanswered, and where that begins in the text's time. */
interface Remainder {
  tape: Tape;
  startSeconds: number;
}

/** How far the backlog must grow, past its best, before the link is blamed. */
const SLOW_SECONDS = 5;

export class Dictation extends Store<DictationState> {
  readonly draft = new Draft();
  readonly microphone = new Microphone();
  readonly #connection: Connection;
  readonly #takes = new Set<Take>();
  #live?: { take: Take; capture: Capture };
  #recordedSeconds = 0;
  #kept: Remainder[] = [];
  /** Takes are sent as they are spoken, but enter the text in order. */
  #written: Promise<void> = Promise.resolve();

  constructor(connection: Connection) {
    super({ phase: 'idle', seconds: 0, pending: 0, slow: false, keptSeconds: 0 });
    this.#connection = connection;
  }

  get working(): boolean {
    return this.state.phase === 'recording' || this.state.pending > 0;
  }

  async record(): Promise<void> {
    if (this.state.phase === 'idle') this.#recordedSeconds = 0;
    this.set({ phase: 'opening', seconds: Math.floor(this.#recordedSeconds) });
    this.retry();
    if (!(await this.microphone.open(() => this.stop()))) {
      if (this.microphone.state.problem) this.stop();
      return;
    }

    const capture = this.microphone.capture((chunk) => {
      keep(take, chunk);
      this.#recordedSeconds += chunk.length / capture.sampleRate;
      const seconds = Math.floor(this.#recordedSeconds);
      if (seconds !== this.state.seconds) this.set({ seconds });
    });
    const take = createTake(capture.sampleRate);
    this.#live = { take, capture };
    this.set({ phase: 'recording' });
    this.#send(take, { sampleRate: capture.sampleRate, samples: capture.port });
  }

  /** Ends the take, so that its last words settle. */
  async stop(phase: 'idle' | 'paused' = 'idle'): Promise<void> {
    const live = this.#live;
    const ending = live?.capture.end();
    this.#live = undefined;
    this.microphone.close();
    this.set({ phase });
    if (live && !(await ending)) live.take.abort.abort(STALLED);
    if (this.state.phase === 'idle') this.microphone.rest();
  }

  /** Gives up the audio that has no words yet. */
  discard(): void {
    for (const { abort } of this.#takes) abort.abort();
  }

  /** Connects again if need be, and sends what failed takes left. */
  retry(): void {
    this.#connection.revive();
    for (const { tape, startSeconds } of this.#kept.splice(0)) {
      const take = createTake(tape.sampleRate);
      const audio = tape.rest();
      keep(take, audio.samples.slice());
      if (tape.lostSeconds > 0)
        this.#write(() => this.draft.skip(tape.lostSeconds, this.#offset(startSeconds)));
      this.#send(take, audio, startSeconds + tape.lostSeconds);
    }
    this.set({ keptSeconds: 0 });
  }

  #send(take: Take, audio: Audio, startSeconds?: number): void {
    this.#takes.add(take);
    this.set({ pending: this.#takes.size });
    const transcription = this.#connection.stream(audio, take.envelope, {
      signal: take.abort.signal,
      onUpdate: ({ seconds }) => take.tape.answered(seconds),
      onBacklog: this.#watchBacklog(),
    });
    // Capture ends when sending does, never when decoding does: that could depend on what was decrypted.
    const halted = transcription
      .then(({ sent }) => sent)
      .catch(() => {})
      .then(() => (this.#live?.take === take ? this.stop() : undefined));

    this.#write(async () => {
      const offset = this.#offset(startSeconds);
      try {
        await this.draft.follow(await transcription, offset);
      } catch (error) {
        const { aborted, reason } = take.abort.signal;
        if (!aborted || reason === STALLED)
          await this.#fail(take.tape, offset, aborted ? reason : error, halted);
      }
      this.#takes.delete(take);
      this.set({ pending: this.#takes.size, slow: false });
    });
  }

  async #fail(tape: Tape, offset: number, error: unknown, halted: Promise<void>): Promise<void> {
    this.#connection.report(error);
    await halted;
    if (tape.unansweredSeconds === 0) return;
    const startSeconds = offset + tape.answeredSeconds;
    // Where a decoder broke may depend on what it read, so the audio from there on is not sent again.
    if (SottoError.from(error).code === 'internal')
      return this.draft.skip(tape.unansweredSeconds, startSeconds);
    this.#kept.push({ tape, startSeconds });
    this.set({ keptSeconds: this.state.keptSeconds + tape.unansweredSeconds });
  }

  /** New audio follows all the rest, answered or not. A remainder keeps its place, unless the text was cleared. */
  #offset(startSeconds = Number.POSITIVE_INFINITY): number {
    const ends = this.#kept.map((kept) => kept.startSeconds + kept.tape.unansweredSeconds);
    return Math.min(startSeconds, Math.max(this.draft.state.seconds, ...ends));
  }

  #write(step: () => void | Promise<void>): void {
    this.#written = this.#written.then(step);
  }

  /** A backlog from the upload of keys, or from an outage, is not the link's fault while it shrinks. */
  #watchBacklog(): (seconds: number) => void {
    let least = Number.POSITIVE_INFINITY;
    return (seconds) => {
      const { keys, server } = this.#connection.state;
      least =
        keys?.stage === 'ready' && server === 'up' ? Math.min(least, seconds) : Number.POSITIVE_INFINITY;
      const slow = seconds - least > SLOW_SECONDS / (this.state.slow ? 2 : 1);
      if (slow !== this.state.slow) this.set({ slow });
    };
  }
}

const STALLED = new SottoError(
  'bad-input',
  'The browser’s audio system stopped before the recording was finished.',
);

function createTake(sampleRate: number): Take {
  return { tape: new Tape(sampleRate), envelope: new Envelope(sampleRate), abort: new AbortController() };
}

function keep({ tape, envelope }: Take, chunk: Float32Array): void {
  tape.push(chunk);
  envelope.push(chunk);
}

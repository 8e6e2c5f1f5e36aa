import type { BlockReport, ModelInfo, TranscribeOptions, Update } from '@sotto/client';
import { collectNowAndThen } from '@sotto/client/garbage';
import { Store } from '../store.ts';
import type { Envelope } from './envelope.ts';

/** A block, with the outline of its audio. */
export interface SeenBlock extends BlockReport {
  peaks: number[];
}

interface TrafficState {
  block?: SeenBlock;
  /** Of all blocks in this visit. */
  sentBytes: number;
}

/** Shorter than a block, so that dictation shows every one. */
const SHOW_EVERY_SECONDS = 0.7;

/** What has gone to the server and come back. */
export class Traffic extends Store<TrafficState> {
  readonly #info: () => ModelInfo | undefined;

  constructor(info: () => ModelInfo | undefined) {
    super({ sentBytes: 0 });
    this.#info = info;
  }

  /** A recording's options, with its blocks reported here too. */
  watch(options: TranscribeOptions, envelope: Envelope): TranscribeOptions {
    let answeredSeconds = 0;
    const onUpdate = (update: Update): void => {
      if (update.seconds > answeredSeconds) this.#count();
      answeredSeconds = update.seconds;
      options.onUpdate?.(update);
    };
    const onBlock = (report: BlockReport): void => this.#show(report, envelope);
    return { ...options, onUpdate, onBlock, reportEverySeconds: SHOW_EVERY_SECONDS };
  }

  dropBlock(): void {
    this.set({ block: undefined });
  }

  #show(report: BlockReport, envelope: Envelope): void {
    // A recording's last block is mostly its closing silence, and would stay on show.
    const isStub = report.index > 0 && report.end - report.start < 0.9 * (this.#info()?.hopSeconds ?? 0);
    if (!isStub) this.set({ block: { ...report, peaks: envelope.between(report.start, report.end) } });
  }

  #count(): void {
    collectNowAndThen();
    this.set({ sentBytes: this.state.sentBytes + (this.#info()?.requestBytes ?? 0) });
  }
}

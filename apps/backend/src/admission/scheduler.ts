/** A live speaker sends a block this often. */
export const PACE_SECONDS = 1.44;

interface Job {
  dueMs: number;
  start(): void;
}

/**
 * Hands the engine one job for each of its places, the earliest due first. A job is due one pace later for each
 * job that its sender already has under way. So a live speaker's block goes before a file's, a file takes all
 * time that nobody else wants, and no job waits for ever.
 */
export class Scheduler {
  readonly #concurrency: () => number;
  readonly #waiting: Job[] = [];
  #running = 0;

  constructor(concurrency: () => number) {
    this.#concurrency = concurrency;
  }

  get waiting(): number {
    return this.#waiting.length;
  }

  get running(): number {
    return this.#running;
  }

  /** `gone` drops the job if it has not started. */
  async run<T>(jobsAhead: number, gone: AbortSignal, work: () => Promise<T>): Promise<T> {
    gone.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      const drop = (): void => {
        this.#waiting.splice(this.#waiting.indexOf(job), 1);
        reject(gone.reason);
      };
      const job: Job = {
        dueMs: performance.now() + 1000 * PACE_SECONDS * jobsAhead,
        start: () => {
          gone.removeEventListener('abort', drop);
          resolve();
        },
      };
      gone.addEventListener('abort', drop);
      this.#waiting.splice(this.#waiting.findLastIndex(({ dueMs }) => dueMs <= job.dueMs) + 1, 0, job);
      this.#startNext();
    });
    try {
      return await work();
    } finally {
      this.#running--;
      this.#startNext();
    }
  }

  #startNext(): void {
    while (this.#running < this.#concurrency() && this.#waiting.length > 0) {
      this.#running++;
      this.#waiting.shift()?.start();
    }
  }
}

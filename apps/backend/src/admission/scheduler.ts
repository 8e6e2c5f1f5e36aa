/** Whoever's jobs share one turn in each round. */
export interface Sender {
  /** When its latest job started, counted in jobs; 0 if none has. */
  lastTurn: number;
}

interface Job {
  sender: Sender;
  start(): void;
}

/**
 * Gives each free place in the engine to the sender that was served longest ago. So a live speaker's block waits
 * for at most one job of each other sender, and a file takes all the time that nobody else wants.
 */
export class Scheduler {
  readonly #concurrency: () => number;
  readonly #waiting = new Set<Job>();
  #running = 0;
  #turns = 0;

  constructor(concurrency: () => number) {
    this.#concurrency = concurrency;
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  get running(): number {
    return this.#running;
  }

  /** `gone` drops the job if it has not started. */
  async run<T>(sender: Sender, gone: AbortSignal, work: () => Promise<T>): Promise<T> {
    gone.throwIfAborted();
    await new Promise<void>((start, reject) => {
      const job = { sender, start };
      gone.addEventListener('abort', () => this.#waiting.delete(job) && reject(gone.reason));
      this.#waiting.add(job);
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
    while (this.#running < this.#concurrency() && this.#waiting.size > 0) {
      const job = this.#waiting
        .values()
        .reduce((best, job) => (job.sender.lastTurn < best.sender.lastTurn ? job : best));
      this.#waiting.delete(job);
      job.sender.lastTurn = ++this.#turns;
      this.#running++;
      job.start();
    }
  }
}

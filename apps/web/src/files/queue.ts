import type { Connection } from '../session/connection.ts';
import { fetchOwnFile } from '../session/site.ts';
import { Store } from '../store.ts';
import { Job } from './job.ts';

interface QueueState {
  jobs: Job[];
  /** The one whose transcript is shown. */
  shown?: Job;
  working: boolean;
}

const SAMPLE = 'sample.mp3';

/** The user's files, sent one after another. */
export class Queue extends Store<QueueState> {
  readonly #connection: Connection;
  #turn: Promise<void> = Promise.resolve();
  #sample?: Job;

  constructor(connection: Connection) {
    super({ jobs: [], working: false });
    this.#connection = connection;
  }

  async add(files: File[]): Promise<void> {
    const jobs = files.map((file) => new Job(file.name, async () => file));
    this.#list(jobs);
    for (const job of jobs) await job.read();
  }

  addSample(): void {
    if (this.#sample && this.state.jobs.includes(this.#sample)) {
      this.show(this.#sample);
      return;
    }
    const job = new Job(SAMPLE, () => fetchOwnFile(SAMPLE));
    this.#sample = job;
    // Nobody need be asked before losing the sample's own words.
    const stop = job.subscribe(() => {
      if (job.state.phase !== 'done') return;
      job.draft.markSaved();
      stop();
    });
    this.#list([job]);
    this.start(job);
  }

  start(job: Job): void {
    this.#connection.revive();
    this.#turn = job.run(this.#connection, this.#turn);
  }

  show(job: Job): void {
    this.set({ shown: job });
  }

  remove(job: Job): void {
    job.cancel();
    const jobs = this.state.jobs.filter((other) => other !== job);
    this.set({ jobs, shown: this.state.shown === job ? jobs[0] : this.state.shown });
  }

  #list(added: Job[]): void {
    for (const job of added)
      job.subscribe(() => this.set({ working: this.state.jobs.some((any) => any.active) }));
    this.set({ jobs: [...this.state.jobs, ...added], shown: added[0] ?? this.state.shown });
  }
}

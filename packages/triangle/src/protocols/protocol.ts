import { z } from 'zod';
import { MAX_FIELDS, type Row } from '../field.ts';
import type { Peers } from '../link/link.ts';
import type { Network } from '../network/network.ts';

/** What every party has agreed to. The network's fields are the data parties' fields, in their order. */
export const jobSchema = z.object({
  rows: z.int().min(0),
  resultBits: z.int().min(1).max(512),
  fieldCounts: z.array(z.int().min(0).max(MAX_FIELDS)).min(1),
});

export type Job = z.infer<typeof jobSchema>;

/** A way for the three roles to run a network on rows that the data parties hold in one order. */
export interface Protocol {
  /** Throws if the protocol cannot run this network. */
  check(network: Network): void;
  model(peers: Peers, job: Job, network: Network, deliver: (codes: bigint[]) => Promise<void>): Promise<void>;
  collaborator(peers: Peers, job: Job, advance: (rows: number) => void): Promise<void>;
  /** `read` gives this party's fields of the next rows. */
  data(peers: Peers, job: Job, read: (rows: number) => Row[]): Promise<void>;
}

/** The sizes of the batches that `rows` are run in. */
export function* batches(rows: number, size: number): Generator<number> {
  for (let done = 0; done < rows; done += size) yield Math.min(size, rows - done);
}

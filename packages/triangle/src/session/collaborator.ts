import { publicError } from '../error.ts';
import { MODEL, type Peers } from '../link/link.ts';
import type { ProtocolName } from '../protocols/names.ts';
import { PROTOCOLS } from '../protocols/protocols.ts';
import { findMatches } from './matching.ts';
import { APPROVAL, DONE, greet, othersOf, START } from './messages.ts';

export interface CollaboratorRole {
  readonly protocol: ProtocolName;
  onProgress?(done: number, rows: number): void;
}

/** Plays the collaborator. Returns the number of rows. */
export async function runCollaborator(peers: Peers, role: CollaboratorRole): Promise<number> {
  await greet(peers, role.protocol);
  const rows = await findMatches(peers);
  // The terms come from the data parties, so the model party cannot promise one thing and run another.
  const [job, ...others] = await Promise.all(
    peers.dataParties.map((name) => APPROVAL.receive(peers.link(name))),
  );
  if (job.rows !== rows || others.some((other) => JSON.stringify(other) !== JSON.stringify(job))) {
    throw publicError('The data parties approved different terms.');
  }
  for (const name of othersOf(peers)) START.send(peers.link(name), job);

  let done = 0;
  await PROTOCOLS[role.protocol].collaborator(peers, job, (count) => {
    done += count;
    role.onProgress?.(done, rows);
  });
  await DONE.receive(peers.link(MODEL));
  return rows;
}

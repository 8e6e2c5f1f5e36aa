import { publicError } from '../error.ts';
import { COLLABORATOR, MODEL, malformed, type Peers } from '../link/link.ts';
import type { ProtocolName } from '../protocols/names.ts';
import { PROTOCOLS } from '../protocols/protocols.ts';
import { matchIds } from './matching.ts';
import { APPROVAL, DONE, FIELDS, greet, IDS, PROPOSAL, START } from './messages.ts';
import type { Table } from './table.ts';

/** What a data party is asked to allow. */
export interface Terms {
  readonly fields: string[];
  readonly resultBits: number;
  readonly rows: number;
}

export interface DataRole {
  readonly protocol: ProtocolName;
  readonly table: Table;
  onMatched?(rows: number): Promise<void>;
  /** Throws to refuse. */
  approve(terms: Terms): Promise<void>;
  /** Records the terms as spent, for good. It is called once all have approved, before any row is read. */
  charge(terms: Terms): void;
  onProgress?(done: number, rows: number): void;
}

/** Plays a data party. Returns the number of rows. */
export async function runData(peers: Peers, role: DataRole): Promise<number> {
  const [model, collaborator] = [peers.link(MODEL), peers.link(COLLABORATOR)];
  const { table } = role;
  const place = peers.dataParties.indexOf(peers.self);
  await greet(peers, role.protocol);
  FIELDS.send(model, [...table.fields]);
  const proposal = await PROPOSAL.receive(model);
  const { fieldCounts, resultBits } = proposal;
  if (fieldCounts.length !== peers.dataParties.length || fieldCounts[place] !== table.fields.length) {
    throw malformed(model, PROPOSAL.label);
  }

  const rows = await matchIds(peers, table);
  await role.onMatched?.(rows);
  if (rows === 0)
    throw publicError('No id has a usable row in every file. Ids are matched as text: 007 is not 7.');
  const terms = { fields: table.fields.map(({ name }) => name), resultBits, rows };
  await role.approve(terms);
  const job = { ...proposal, rows };
  APPROVAL.send(collaborator, job);
  await START.receive(collaborator);
  role.charge(terms);

  const matched = table.matched();
  let done = 0;
  await PROTOCOLS[role.protocol].data(peers, job, (count) => {
    const batch = Array.from({ length: count }, () => matched.next().value);
    if (place === 0)
      IDS.send(
        model,
        batch.map(({ id }) => id),
      );
    done += count;
    role.onProgress?.(done, rows);
    return batch.map(({ row }) => row);
  });
  await DONE.receive(model);
  return rows;
}

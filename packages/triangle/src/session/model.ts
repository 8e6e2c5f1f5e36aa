import { TriangleError } from '../error.ts';
import type { Field } from '../field.ts';
import { type Fit, type FitOptions, fitFormula } from '../fit/fit.ts';
import { COLLABORATOR, malformed, type Peers } from '../link/link.ts';
import type { ProtocolName } from '../protocols/names.ts';
import { PROTOCOLS } from '../protocols/protocols.ts';
import { DONE, FIELDS, greet, IDS, othersOf, PROPOSAL, START } from './messages.ts';

export type Result = [id: string, result: string];

export interface ModelRole extends FitOptions {
  readonly protocol: ProtocolName;
  readonly formula: string;
  onFit?(fitted: Fit): void;
  onProgress?(done: number, rows: number): void;
  write(results: Result[]): Promise<void>;
  /** Called once every result is written, and before the others are told so. */
  commit(): Promise<void>;
}

function refuseSharedColumns(peers: Peers, published: Field[][]): void {
  const owners = new Map<string, string>();
  for (const [party, fields] of published.entries()) {
    for (const { name } of fields) {
      const [first, second] = [owners.get(name), peers.dataParties[party]];
      if (first) {
        const message = `The column "${name}" is in two files, ${first}'s and ${second}'s. Rename it or leave it out of one.`;
        throw new TriangleError(message, 'Two data parties offer a column of the same name.');
      }
      owners.set(name, second);
    }
  }
}

/** Plays the model party. Returns the number of rows. */
export async function runModel(peers: Peers, role: ModelRole): Promise<number> {
  await greet(peers, role.protocol);
  const dataLinks = peers.dataParties.map((name) => peers.link(name));
  const published = await Promise.all(dataLinks.map((link) => FIELDS.receive(link)));
  refuseSharedColumns(peers, published);
  const fitted = fitFormula(role.formula, published.flat(), role);
  const protocol = PROTOCOLS[role.protocol];
  protocol.check(fitted.network);
  role.onFit?.(fitted);

  const proposal = {
    resultBits: fitted.network.resultBits,
    fieldCounts: published.map(({ length }) => length),
  };
  for (const link of dataLinks) PROPOSAL.send(link, proposal);
  const { rows } = await START.receive(peers.link(COLLABORATOR));

  let done = 0;
  await protocol.model(peers, { ...proposal, rows }, fitted.network, async (codes) => {
    const ids = await IDS.receive(dataLinks[0]);
    if (ids.length !== codes.length) throw malformed(dataLinks[0], IDS.label);
    await role.write(ids.map((id, index) => [id, fitted.decode(codes[index])]));
    done += codes.length;
    role.onProgress?.(done, rows);
  });
  await role.commit();
  for (const name of othersOf(peers)) DONE.send(peers.link(name), null);
  return rows;
}

import { z } from 'zod';
import { publicError } from '../error.ts';
import { fieldSchema, MAX_FIELDS } from '../field.ts';
import { COLLABORATOR, Message, MODEL, type Peers } from '../link/link.ts';
import { PROTOCOL_NAMES, type ProtocolName } from '../protocols/names.ts';
import { jobSchema } from '../protocols/protocol.ts';

const VERSION = 2;

const GREETING = new Message(
  'greeting',
  z.object({
    version: z.int(),
    protocol: z.enum(PROTOCOL_NAMES),
    self: z.string(),
    dataParties: z.array(z.string()),
  }),
);
export const FIELDS = new Message('fields', z.array(fieldSchema).max(MAX_FIELDS));
export const PROPOSAL = new Message('proposal', jobSchema.omit({ rows: true }));
export const APPROVAL = new Message('approval', jobSchema);
export const START = new Message('start', jobSchema);
export const IDS = new Message('ids', z.array(z.string()));
export const DONE = new Message('done', z.null());

export function othersOf({ self, dataParties }: Peers): string[] {
  return [MODEL, COLLABORATOR, ...dataParties].filter((name) => name !== self);
}

/** Checks that all parties mean the same run. Each names the protocol itself, so none can weaken it alone. */
export async function greet(peers: Peers, protocol: ProtocolName): Promise<void> {
  const links = othersOf(peers).map((name) => peers.link(name));
  const dataParties = [...peers.dataParties];
  for (const link of links)
    GREETING.send(link, { version: VERSION, protocol, self: peers.self, dataParties });
  for (const link of links) {
    const theirs = await GREETING.receive(link);
    const pair = `${peers.self} and ${link.peer}`;
    if (theirs.version !== VERSION) throw publicError(`${pair} run different versions of Sotto.`);
    if (theirs.protocol !== protocol) {
      throw publicError(`${pair} chose different protocols: ${protocol} and ${theirs.protocol}.`);
    }
    if (theirs.self !== link.peer || String(theirs.dataParties) !== String(dataParties)) {
      throw publicError(`${pair} have different lists of parties.`);
    }
  }
}

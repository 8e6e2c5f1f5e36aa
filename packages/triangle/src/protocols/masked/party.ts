import { COLLABORATOR, type Link, MODEL, type Peers, receiveBytes } from '../../link/link.ts';
import { Stream } from './stream.ts';
import { type Group, toBytes, toWords, type Words } from './words.ts';

/**
 * The steps that the network is evaluated in. The two evaluators take them on their shares. The model party
 * takes the same steps alone, on inputs of zero, and so deals what each step needs without receiving anything.
 */
export interface Party {
  /** Whether this party adds public constants to its share. Exactly one evaluator does. */
  readonly leads: boolean;
  /** A share of fresh random words, which only the model party knows. */
  random(length: number, group: Group): Promise<Words>;
  /** A share of what the model party computes. Only it calls `value`. */
  dealt(label: string, length: number, group: Group, value: () => Words): Promise<Words>;
  /** Shows both evaluators a value. It must hold a fresh mask. */
  open(label: string, share: Words, group: Group): Promise<Words>;
}

export async function receiveWords(link: Link, label: string, length: number): Promise<Words> {
  return toWords(await receiveBytes(link, label, length * 4));
}

export async function dealer(peers: Peers): Promise<Party> {
  const lead = peers.link(peers.dataParties[0]);
  const [ofCollaborator, ofLead] = await Promise.all(
    [peers.link(COLLABORATOR), lead].map((link) => Stream.sharedWith(link, 'mask seed')),
  );
  return {
    leads: true,
    random: async (length, group) => group.add(await ofCollaborator.take(length), await ofLead.take(length)),
    async dealt(label, length, group, compute) {
      const value = compute();
      lead.send(label, toBytes(group.subtract(value, await ofCollaborator.take(length))));
      return value;
    },
    open: async (_label, share) => share,
  };
}

export async function evaluator(peers: Peers): Promise<Party> {
  const leads = peers.self !== COLLABORATOR;
  const [model, other] = [MODEL, leads ? COLLABORATOR : peers.dataParties[0]].map((name) => peers.link(name));
  const stream = await Stream.sharedWith(model, 'mask seed');
  return {
    leads,
    random: (length) => stream.take(length),
    dealt: (label, length) => (leads ? receiveWords(model, label, length) : stream.take(length)),
    async open(label, share, group) {
      other.send(label, toBytes(share));
      return group.add(share, await receiveWords(other, label, share.length));
    },
  };
}

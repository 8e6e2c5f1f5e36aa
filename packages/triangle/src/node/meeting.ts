import type { TLSSocket } from 'node:tls';
import { PeerStopped, publicError, TriangleError } from '../error.ts';
import { COLLABORATOR, type Link, MODEL, type Peers } from '../link/link.ts';
import { dial, listen } from './connect.ts';
import type { Identity } from './identity.ts';
import type { Address, Member, Roster } from './roster.ts';
import { SocketLink } from './socket-link.ts';

export interface Meeting {
  readonly role: typeof MODEL | typeof COLLABORATOR | 'data';
  readonly identity: Identity;
  readonly roster: Roster;
  /** Where to listen, if that is not the address that the others call. */
  readonly listen?: Address;
  /** How long the others have to turn up, and how long one may then be silent. */
  readonly waitSeconds: number;
  readonly timeoutSeconds: number;
  readonly signal?: AbortSignal;
  onWaiting?(): void;
  onStranger?(fingerprint: string | undefined): void;
}

export function placeInRoster({
  role,
  identity,
  roster,
}: Pick<Meeting, 'role' | 'identity' | 'roster'>): number {
  const place = roster.findIndex(({ fingerprint }) => fingerprint === identity.fingerprint);
  if (place < 0)
    throw new TriangleError(`The list of parties lacks this key's fingerprint, ${identity.fingerprint}.`);
  if (role !== ([COLLABORATOR, MODEL][place] ?? 'data')) {
    throw new TriangleError(`This key is ${roster[place].name}'s, so it cannot play the ${role} role.`);
  }
  return place;
}

function farewell(self: string, failure: unknown): string {
  if (failure instanceof PeerStopped) return failure.message;
  const reason = failure instanceof TriangleError ? failure.forPeers : undefined;
  return `${self} stopped the run. ${reason ?? 'Only it was told why.'}`;
}

/** Connects to every other party and plays a role. If any party fails, this rejects, and tells the others. */
export async function meet<T>(meeting: Meeting, play: (peers: Peers) => Promise<T>): Promise<T> {
  const { identity, roster, waitSeconds } = meeting;
  const place = placeInRoster(meeting);
  const self = roster[place];
  const links = new Map<string, SocketLink>();
  const gathering = new AbortController();
  const gathered = Promise.withResolvers<void>();
  const failed = Promise.withResolvers<never>();
  const fail = (failure: Error): void => {
    failed.reject(failure);
    for (const link of links.values()) link.abandon(failure);
  };

  const onArrival = ({ name }: Member, socket: TLSSocket): void => {
    if (gathering.signal.aborted) return void socket.destroy();
    links.set(name, new SocketLink(name, socket.setNoDelay(), meeting.timeoutSeconds, fail));
    if (links.size === roster.length - 1) gathered.resolve();
  };
  const deadline = setTimeout(() => {
    const missing = roster.filter((member) => member !== self && !links.has(member.name));
    fail(
      publicError(
        `No connection with ${missing.map(({ name }) => name).join(' or ')} was made in ${waitSeconds} s.`,
      ),
    );
  }, waitSeconds * 1000);
  const interrupt = (): void => fail(publicError('It was interrupted.'));
  meeting.signal?.addEventListener('abort', interrupt);
  if (meeting.signal?.aborted) interrupt();

  // A stranger is hung up on, and cannot end the run.
  const onStranger = (fingerprint: string | undefined, socket: TLSSocket): void => {
    meeting.onStranger?.(fingerprint);
    void new SocketLink('', socket, meeting.timeoutSeconds, () => {}).close(
      'A party that was called does not expect this key.',
    );
  };
  const callers = { expected: roster.slice(place + 1), onArrival, onStranger };
  if (callers.expected.length > 0) {
    listen(identity, meeting.listen ?? (self.address as Address), callers, gathering.signal).catch(fail);
  }
  for (const member of roster.slice(0, place)) {
    dial(identity, member, gathering.signal).then((socket) => onArrival(member, socket), fail);
  }

  meeting.onWaiting?.();

  let reason: string | undefined;
  try {
    await Promise.race([gathered.promise, failed.promise]).finally(() => {
      clearTimeout(deadline);
      gathering.abort();
    });
    const dataParties = roster.slice(2).map(({ name }) => name);
    return await Promise.race([
      play({ self: self.name, dataParties, link: (name) => links.get(name) as Link }),
      failed.promise,
    ]);
  } catch (failure) {
    reason = farewell(self.name, failure);
    throw failure;
  } finally {
    meeting.signal?.removeEventListener('abort', interrupt);
    await Promise.all(links.values().map((link) => link.close(reason)));
  }
}

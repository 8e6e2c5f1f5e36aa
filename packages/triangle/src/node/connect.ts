import { once } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, createServer, type SecureContextOptions, type TLSSocket } from 'node:tls';
import { TriangleError } from '../error.ts';
import { fingerprintOf, type Identity } from './identity.ts';
import type { Address, Member } from './roster.ts';

const RETRY_MS = 200;
const HANDSHAKE_MS = 10_000;

/** No authority is trusted. Each end proves that it holds a key, and the other checks that key's fingerprint. */
function tlsOptions({ pem }: Identity): SecureContextOptions & { rejectUnauthorized: boolean } {
  return { key: pem, cert: pem, minVersion: 'TLSv1.3', rejectUnauthorized: false };
}

function fingerprintAt(socket: TLSSocket): string | undefined {
  const certificate = socket.getPeerX509Certificate();
  return certificate && fingerprintOf(certificate);
}

/** Calls a party until it answers, or `signal` gives up. */
export async function dial(identity: Identity, member: Member, signal: AbortSignal): Promise<TLSSocket> {
  const { host, port } = member.address as Address;
  for (;;) {
    const socket = connect({ ...tlsOptions(identity), host, port }).on('error', () => {});
    try {
      await once(socket, 'secureConnect', {
        signal: AbortSignal.any([signal, AbortSignal.timeout(HANDSHAKE_MS)]),
      });
    } catch {
      socket.destroy();
      await sleep(RETRY_MS, undefined, { signal });
      continue;
    }
    if (fingerprintAt(socket) === member.fingerprint) return socket;
    socket.destroy();
    throw new TriangleError(
      `Whoever answers at ${host}:${port} does not have ${member.name}'s key. Check the fingerprint and the address.`,
      `It found the wrong key at ${member.name}'s address.`,
    );
  }
}

export interface Callers {
  readonly expected: readonly Member[];
  onArrival(member: Member, socket: TLSSocket): void;
  onStranger(fingerprint: string | undefined, socket: TLSSocket): void;
}

/** Takes one call from each expected party, until `signal` ends the listening. */
export async function listen(
  identity: Identity,
  address: Address,
  callers: Callers,
  signal: AbortSignal,
): Promise<void> {
  const awaited = new Map(callers.expected.map((member) => [member.fingerprint, member]));
  const unproven = new Map<string, Socket>();
  const endOf = (socket: Socket): string => `${socket.remoteAddress} ${socket.remotePort}`;
  const server = createServer(
    { ...tlsOptions(identity), requestCert: true, handshakeTimeout: HANDSHAKE_MS },
    (socket) => {
      const fingerprint = fingerprintAt(socket);
      const member = awaited.get(fingerprint ?? '');
      if (!member) return callers.onStranger(fingerprint, socket);
      awaited.delete(member.fingerprint);
      unproven.delete(endOf(socket));
      callers.onArrival(member, socket);
    },
  );
  server.on('connection', (socket: Socket) => {
    const end = endOf(socket);
    unproven.set(
      end,
      socket.once('close', () => unproven.delete(end)),
    );
  });
  signal.addEventListener('abort', () => {
    for (const socket of unproven.values()) socket.destroy();
  });
  await once(server.listen({ ...address, signal }), 'listening', { signal }).catch(
    (error: NodeJS.ErrnoException) => {
      throw new TriangleError(
        `Cannot listen at ${address.host}:${address.port}: ${error.code}. Choose a local address with --listen.`,
      );
    },
  );
}

import type { Row } from '../field.ts';
import { COLLABORATOR, MODEL } from '../link/link.ts';
import { type Envelope, MemoryNetwork } from '../link/memory.ts';
import type { Network } from '../network/network.ts';
import type { Protocol } from './protocol.ts';

/** Plays every role in one process. `tables` holds each data party's rows, under its name. */
export async function simulate(
  protocol: Protocol,
  network: Network,
  tables: Record<string, Row[]>,
): Promise<{ codes: bigint[]; transcript: Envelope[] }> {
  const parties = Object.entries(tables);
  const wires = new MemoryNetwork(Object.keys(tables));
  const fieldCounts = parties.map(([, rows]) => rows[0].length);
  const job = { rows: parties[0][1].length, resultBits: network.resultBits, fieldCounts };
  const results: bigint[][] = [];
  await Promise.all([
    protocol.model(wires.peersOf(MODEL), job, network, async (codes) => void results.push(codes)),
    protocol.collaborator(wires.peersOf(COLLABORATOR), job, () => {}),
    ...parties.map(([name, rows]) => {
      const unread = [...rows];
      return protocol.data(wires.peersOf(name), job, (count) => unread.splice(0, count));
    }),
  ]);
  return { codes: results.flat(), transcript: wires.transcript };
}

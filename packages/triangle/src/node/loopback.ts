import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { createIdentity } from './identity.ts';

const HOST = '127.0.0.1';

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Writes keys and a list of parties for a run on this machine. The keys are in the roster's order. */
export async function loopbackParties(
  folder: string,
  dataParties: string[],
): Promise<{ parties: string; keys: string[] }> {
  const ports = await freePorts(dataParties.length + 2);
  const keys = ports.map((_, place) => join(folder, `${place}.key`));
  const [collaborator, model, ...data] = await Promise.all(
    keys.map(async (path, place) => ({
      fingerprint: (await createIdentity(path)).fingerprint,
      address: `${HOST}:${ports[place]}`,
    })),
  );
  const parties = join(folder, 'parties.json');
  const named = data.map((entry, index) => ({ name: dataParties[index], ...entry }));
  await writeFile(parties, JSON.stringify({ model, collaborator, data: named }));
  return { parties, keys };
}

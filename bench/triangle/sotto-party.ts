// One of the benchmark's three Sotto processes. Prints its times, and for the model party the results.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { type Network, PROTOCOLS } from '../../packages/triangle/src/index.ts';
import { type Meeting, meet, readIdentity, readRoster } from '../../packages/triangle/src/node/index.ts';
import { customer, FIELDS } from './workload.ts';

const [role, key, parties, networkFile, rows] = process.argv.slice(2);
const network: Network = deserialize(readFileSync(networkFile));
const job = { rows: Number(rows), resultBits: network.resultBits, fieldCounts: [FIELDS.length] };
const meeting = {
  identity: await readIdentity(key),
  roster: await readRoster(parties),
  waitSeconds: 60,
  timeoutSeconds: 60,
};

await meet({ ...meeting, role: role as Meeting['role'] }, async (peers) => {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const codes: number[] = [];
  let next = 0;
  if (role === 'collaborator') await PROTOCOLS.masked.collaborator(peers, job, () => {});
  else if (role === 'data')
    await PROTOCOLS.masked.data(peers, job, (length) => Array.from({ length }, () => customer(next++)));
  else
    await PROTOCOLS.masked.model(peers, job, network, async (batch) => void codes.push(...batch.map(Number)));
  const { user, system } = process.cpuUsage(cpu);
  console.log(
    JSON.stringify({ seconds: (performance.now() - start) / 1000, cpuSeconds: (user + system) / 1e6, codes }),
  );
});

// The servers that the load goes to: always our own, in a process of its own, on loopback.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeTinyBundle } from '../../apps/backend/src/testing/tiny-bundle.ts';
import { DEFAULT_MODEL, SHIPPED_MODELS } from '../../apps/cli/src/shipped.ts';
import { Replica } from '../../deploy/replica.ts';
import { type Bundle, readBundle } from '../../packages/dpn-core/src/store.ts';

export interface Target {
  server: Replica;
  bundle: Bundle;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sotto-load-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

/** `sotto serve`. SOTTO_ variables choose its engine and threads. */
export async function realServer(
  variables = {},
  folder = join(SHIPPED_MODELS, DEFAULT_MODEL),
): Promise<Target> {
  const settings = { SOTTO_MODELS: join(folder, '..'), SOTTO_LOG_LEVEL: 'warn', ...variables };
  return { bundle: await readBundle(folder), server: await new Replica(settings).start() };
}

/** The same server with the tiny plan, at the pace of the shipped one. */
export async function pacedServer(settings = {}): Promise<Target> {
  const models = scratchFolder();
  await writeTinyBundle(join(models, 'tiny'));
  const command = [join(import.meta.dirname, 'paced-server.ts'), JSON.stringify({ models, ...settings })];
  return { bundle: await readBundle(join(models, 'tiny')), server: await new Replica({}, command).start() };
}

/** Returns a function that sums the series whose name and labels match a pattern. */
export async function readMetrics({ server }: Target): Promise<(pattern: string) => number> {
  const lines = (await (await fetch(`${server.url}/metrics`)).text()).split('\n');
  return (pattern) =>
    lines
      .filter((line) => new RegExp(`^${pattern} `).test(line))
      .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

export const residentMb = async (target: Target): Promise<number> =>
  Math.round((await readMetrics(target))('process_resident_memory_bytes') / 1e6);

/** Prints the figures as JSON and stops the server. The exit status says whether they are good. */
export async function finish({ server }: Target, figures: object, isGood = true): Promise<never> {
  console.log(JSON.stringify(figures));
  await server.stop();
  process.exit(isGood ? 0 : 1);
}

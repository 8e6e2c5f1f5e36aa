// Runs programs as a user would, against the shipped model.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Server, startServer } from '@sotto/backend';
import { readBundle } from '@sotto/dpn-core/store';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import '../../../../test/insecure-seed.ts';
import { DEFAULT_MODEL, SHIPPED_MODELS } from '../shipped.ts';

export * from './sample.ts';

export const MAIN: string = join(import.meta.dirname, '../main.ts');

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
}

/** Starts Node. `outcome` fills as the program prints, and `done` resolves to it at the end. */
export function start(
  args: string[],
  { cwd, env }: RunOptions = {},
): { child: ChildProcessWithoutNullStreams; outcome: Outcome; done: Promise<Outcome> } {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill());
  const outcome: Outcome = { status: null, stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      outcome[name] += text;
    });
  }
  // A program may rightly stop reading.
  child.stdin.on('error', () => {});
  return {
    child,
    outcome,
    done: once(child, 'close').then(([status]) => Object.assign(outcome, { status })),
  };
}

export function run(args: string[], options: RunOptions & { input?: Uint8Array } = {}): Promise<Outcome> {
  const { child, done } = start(args, options);
  child.stdin.end(options.input);
  return done;
}

/** A server for all the tests of a file. */
export function shippedServer(): { url: string; model: string } {
  const address = { url: '', model: '' };
  let server: Server;
  beforeAll(async () => {
    server = await startServer({ models: SHIPPED_MODELS });
    address.url = server.url;
    address.model = (await readBundle(join(SHIPPED_MODELS, DEFAULT_MODEL))).hash;
  });
  afterAll(() => server.close());
  return address;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sotto-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

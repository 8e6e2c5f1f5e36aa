// Runs nginx and the replicas until SIGTERM or SIGINT. SIGHUP has nginx read its certificate again.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { availableParallelism, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { readOptions } from './options.ts';
import { Replica } from './replica.ts';

const RESTART_MS = 1000;

const options = readOptions();
const url = new URL(`https://${options.domain}:${options.httpsPort}`).origin;
const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
const threads = Math.max(1, Math.floor(availableParallelism() / options.replicas));
const variables = { SOTTO_THREADS: String(threads), ...process.env, SOTTO_PROXIES: '127.0.0.1' };
const replicas = Array.from({ length: options.replicas }, () => new Replica(variables));
let isStopping = false;

function configure(): string {
  const state = options.state ?? mkdtempSync(join(tmpdir(), 'sotto-nginx-'));
  // Under root, nginx's workers are another user.
  if (!options.state) chmodSync(state, 0o755);
  mkdirSync(join(state, 'acme'), { recursive: true });
  // A dead port on this machine refuses at once, so it is never marked down, and no client can have it marked.
  const servers = [
    ...replicas.map(({ port }) => `127.0.0.1:${port} max_fails=0`),
    ...options.remote.map((remote) => `${remote} max_fails=5 fail_timeout=5s`),
  ];
  const values: Record<string, unknown> = {
    ...options,
    url,
    replicas: servers.map((server) => `    server ${server};`).join('\n'),
  };
  const template = readFileSync(join(import.meta.dirname, 'nginx.conf'), 'utf8').replace(/^#.*\n/, '');
  writeFileSync(
    join(state, 'nginx.conf'),
    template.replace(/{{(\w+)}}/g, (_, name) => String(values[name])),
  );
  return state;
}

async function supervise(replica: Replica): Promise<void> {
  for (;;) {
    await replica.ended;
    if (!isStopping) await sleep(RESTART_MS);
    if (isStopping) return;
    await replica.start().catch(() => {}); // It has said why on standard error.
  }
}

async function up(): Promise<void> {
  if (spawnSync('nginx', ['-v'], { env }).error) throw new Error('nginx is not installed.');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop());
  let stop = (): void => process.exit();
  await Promise.all(replicas.map((replica) => replica.start()));
  for (const replica of replicas) void supervise(replica);

  const state = configure();
  const nginx = spawn('nginx', ['-p', state, '-c', 'nginx.conf', '-e', 'stderr'], {
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  // nginx ends an error with the client's address and request. Workers that outlive it must not keep us running.
  createInterface((nginx.stderr as Socket).unref()).on('line', (line) =>
    console.error(line.replace(/, client: .*/, '')),
  );
  const exited = once(nginx, 'exit');
  process.on('exit', () => nginx.kill());
  process.on('SIGHUP', () => nginx.kill('SIGHUP'));
  stop = () => {
    isStopping = true;
    nginx.kill('SIGQUIT');
  };
  // nginx writes its process id once it has its ports.
  const isRunning = (): boolean => nginx.exitCode === null && nginx.signalCode === null;
  const pidFile = join(state, 'nginx.pid');
  while (isRunning() && !(existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8')) === nginx.pid))
    await sleep(50);
  if (isRunning())
    console.log(
      `Sotto is at ${url}\nnginx: ${state}\nReplicas: ${replicas.map((replica) => replica.url).join(' ')}`,
    );
  await exited;
  if (!isStopping) throw new Error('nginx has stopped.');
}

await up().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
isStopping = true;
await Promise.all(replicas.map((replica) => replica.stop()));

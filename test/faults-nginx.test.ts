// deploy/up.ts, with real nginx, TLS and two replicas, all on loopback.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { connect, setDefaultCACertificates } from 'node:tls';
import { Sotto } from '@sotto/client';
import { paths } from '@sotto/he-codec';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { transcribeInterrupted } from './interrupted.ts';
import { TONE_TEXT, writeToneModel } from './tone-model.ts';

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
const missing = ['nginx', 'openssl'].filter((program) => spawnSync(program, ['-v'], { env }).error);
if (missing.length > 0) console.warn(`Skipping the tests behind nginx: install ${missing.join(' and ')}.`);

async function listening(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

describe.skipIf(missing.length > 0)('behind nginx', () => {
  const PATIENT = { timeout: 60_000, interval: 200 };
  /** The SDK's threads do not trust the test's certificate, so they reach nginx's TLS through this. */
  const tunnel = createServer((plain) => pipeline(plain, connect(httpsPort, '127.0.0.1'), plain, () => {}));
  const pids = new Map<string, number>();
  const complaints: string[] = [];
  let [folder, model, url, httpPort, httpsPort] = ['', '', '', 0, 0];
  let up: ChildProcess;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'sotto-deploy-'));
    model = await writeToneModel(join(folder, 'models/tones'));
    const certify = 'req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', `${certify} -keyout key.pem -out cert.pem`.split(' '), {
      cwd: folder,
      stdio: 'ignore',
    });
    setDefaultCACertificates([readFileSync(join(folder, 'cert.pem'))]);
    const probes = [createServer(), createServer()];
    [httpPort, httpsPort] = await Promise.all(probes.map(listening));
    for (const probe of probes) probe.close();
    url = `https://127.0.0.1:${httpsPort}`;

    const flags = `--domain 127.0.0.1 --listen 127.0.0.1 --http-port ${httpPort} --https-port ${httpsPort}`;
    const files = '--cert cert.pem --key key.pem --state state';
    const settings = {
      SOTTO_MODELS: 'models',
      SOTTO_THREADS: '1',
      SOTTO_ENGINE: 'simd',
      SOTTO_FILES_PER_MINUTE: '8',
    };
    const child = spawn(
      process.execPath,
      [join(import.meta.dirname, '../deploy/up.ts'), ...`${flags} ${files}`.split(' ')],
      {
        cwd: folder,
        env: { ...env, ...settings },
      },
    );
    up = child;
    createInterface(child.stderr).on('line', (line) => {
      if (line.includes('[crit]')) complaints.push(line);
      if (!line.startsWith('{')) return console.warn(line);
      const event = JSON.parse(line);
      if (event.msg === 'ready') pids.set(event.url, event.pid);
    });
    const [banner] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    expect(String(banner)).toContain(`Sotto is at ${url}`);
  });

  afterAll(async () => {
    tunnel.close();
    if (up?.kill()) await once(up, 'exit');
    rmSync(folder, { recursive: true });
  });

  async function replicasWithKeys(): Promise<string[]> {
    const metrics = await Promise.all(
      [...pids.keys()].map((replica) =>
        fetch(`${replica}/metrics`).then(
          (answer) => answer.text(),
          () => '',
        ),
      ),
    );
    return [...pids.keys()].filter((_, i) => metrics[i].includes('\nsotto_keys 1\n'));
  }

  test('HTTP leads to HTTPS, which has the page’s pins and policy, and no metrics', async () => {
    const redirect = await fetch(`http://127.0.0.1:${httpPort}/a?b`, { redirect: 'manual' });
    expect(redirect.headers.get('Location')).toBe(`${url}/a?b`);
    const site = await fetch(`${url}/sotto.json`);
    expect(await site.json()).toMatchObject({ server: '.', models: [{ hash: model }] });
    expect(site.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
    expect(site.headers.has('Strict-Transport-Security')).toBe(true);
    expect((await fetch(`${url}/metrics`)).status).toBe(404);
  });

  test('a client stays with one replica, moves when it is killed, and loses no word', async () => {
    using sotto = new Sotto({ server: `http://127.0.0.1:${await listening(tunnel)}`, model, verbatim: true });
    let [home, killed] = ['', 0];
    const { text } = await transcribeInterrupted(sotto, async () => {
      const holders = await replicasWithKeys();
      expect(holders).toHaveLength(1);
      [home, killed] = [holders[0], pids.get(holders[0]) as number];
      // While it is frozen, the supervisor cannot start the replica again before the other one is needed.
      up.kill('SIGSTOP');
      process.kill(killed, 'SIGKILL');
    }).finally(() => up.kill('SIGCONT'));
    expect(text).toBe(TONE_TEXT);
    expect(await replicasWithKeys()).toEqual([...pids.keys()].filter((replica) => replica !== home));
    await expect.poll(() => pids.get(home), PATIENT).not.toBe(killed);
  });

  test('the limits hold, whatever address a client claims', async () => {
    const oversized = await fetch(`${url}/${paths.keys('0'.repeat(64))}`, {
      method: 'PUT',
      body: new Uint8Array(7e6),
    });
    expect([oversized.status, (await oversized.json()).code]).toEqual([413, 'too-large']);
    const answers: Response[] = [];
    for (let i = 0; i < 20; i++)
      answers.push(
        await fetch(`${url}/${paths.modelFile(model, 'bundle.json')}`, {
          headers: { 'X-Forwarded-For': `192.0.2.${i}` },
        }),
      );
    expect(answers.filter(({ ok }) => ok).length).toBeLessThanOrEqual(2 * 8);
    expect(answers.find(({ status }) => status === 429)?.headers.get('Retry-After')).toMatch(/^\d+$/);
  });

  test('nginx’s errors are logged without the client or its request', async () => {
    const challenges = join(folder, 'state/acme/.well-known/acme-challenge');
    // Under root, nginx's workers are another user.
    chmodSync(folder, 0o755);
    mkdirSync(challenges, { recursive: true });
    execFileSync('mkfifo', [join(challenges, 'pipe')]);
    await fetch(`http://127.0.0.1:${httpPort}/.well-known/acme-challenge/pipe`);
    await expect.poll(() => complaints.join(), PATIENT).toContain('not a regular file');
    expect(complaints.join()).not.toMatch(/127\.0\.0\.1|GET/);
  });

  test('SIGHUP reloads, and nginx’s own refusal keeps the site on HTTPS', async () => {
    const path = join(folder, 'state/nginx.conf');
    writeFileSync(path, readFileSync(path, 'utf8').replace(/limit_conn addresses \d+/, 'return 429'));
    up.kill('SIGHUP');
    const refusal = await vi.waitUntil(async () => {
      const answer = await fetch(`${url}/healthz`).catch(() => undefined);
      return answer?.status === 429 && answer;
    }, PATIENT);
    expect((await refusal.json()).code).toBe('too-many');
    expect(refusal.headers.get('Retry-After')).toBe('2');
    expect(refusal.headers.has('Strict-Transport-Security')).toBe(true);
  });

  test('SIGTERM drains and ends everything', async () => {
    up.kill('SIGTERM');
    expect(await once(up, 'exit')).toEqual([0, null]);
    for (const address of [url, ...pids.keys()]) await expect(fetch(`${address}/healthz`)).rejects.toThrow();
  });
});

import { hash, randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { type ClientRequest, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { paths } from '@sotto/he-codec';
import type { Engine } from '@sotto/he-engine';
import { expect, onTestFinished } from 'vitest';
import { type Server, type ServerOptions, startServer } from '../server.ts';
import { expectDocumented } from './openapi.ts';
import { StandInEngine } from './stand-in-engine.ts';
import { writeTinyBundle } from './tiny-bundle.ts';

export interface Keys {
  id: string;
  message: Uint8Array<ArrayBuffer>;
}

export const named = (message: Uint8Array<ArrayBuffer>): Keys => ({ id: hash('sha256', message), message });

/** A header and a few random bytes, which is all that the stand-in engine reads. */
export const newKeys = (): Keys =>
  named(Buffer.concat([Buffer.from('SOTO\x01\x01\x01\x00'), randomBytes(16)]));

/** For a rig that trusts loopback as its proxy. */
export const from = (address: string): RequestInit => ({ headers: { 'X-Forwarded-For': address } });

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'sotto-backend-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** A server on loopback for the length of one test. Every answer of the API is checked against its description. */
export class Rig {
  readonly engine = new StandInEngine();
  readonly log: string[] = [];
  server!: Server;
  folder = '';
  model = '';

  static async start(options: Partial<ServerOptions> = {}, engine?: Engine): Promise<Rig> {
    const rig = new Rig();
    rig.folder = options.models ?? (await temporaryFolder());
    rig.model = await writeTinyBundle(join(rig.folder, 'tiny'));
    rig.server = await startServer(
      { models: rig.folder, logLevel: 'debug', ...options },
      { engine: engine ?? rig.engine, logTo: { write: (line) => rig.log.push(line) } },
    );
    onTestFinished(() => rig.server.close());
    return rig;
  }

  async call(path: string, init: RequestInit = {}): Promise<Response> {
    const response = await fetch(`${this.server.url}/${path}`, init);
    await expectDocumented(init.method ?? 'GET', path, response);
    return response;
  }

  put({ id, message }: Keys, init?: RequestInit): Promise<Response> {
    return this.call(paths.keys(id), { method: 'PUT', body: message, ...init });
  }

  post({ id }: Keys, init?: RequestInit, model = this.model): Promise<Response> {
    return this.call(paths.block(id, model), { method: 'POST', body: 'block', ...init });
  }

  async holds({ id }: Keys): Promise<boolean> {
    return (await (await this.call(paths.keys(id))).json()).held === true;
  }

  /** A client whose keys the server has. */
  async join(init?: RequestInit): Promise<Keys> {
    const keys = newKeys();
    expect((await this.put(keys, init)).status).toBe(204);
    return keys;
  }

  /** A client that has had a block answered. */
  async speaker(init?: RequestInit): Promise<Keys> {
    const keys = await this.join(init);
    expect(await (await this.post(keys, init)).text()).toBe(keys.id);
    return keys;
  }

  /** An upload whose body is left to the caller. */
  begin(method: string, path: string, headers = {}): { upload: ClientRequest; status: Promise<number> } {
    const upload = request(`${this.server.url}/${path}`, { method, headers, agent: false });
    const status = new Promise<number>((resolve) => {
      upload.on('response', ({ statusCode = 0 }) => resolve(statusCode)).on('error', () => resolve(0));
    });
    upload.flushHeaders();
    onTestFinished(() => void upload.destroy());
    return { upload, status };
  }

  async metric(name: string): Promise<number> {
    const lines = (await (await this.call('metrics')).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
  }

  until(metric: string, value: number): Promise<void> {
    return expect.poll(() => this.metric(metric), PATIENT).toBe(value);
  }
}

export const PATIENT = { timeout: 60_000, interval: 100 };

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import '../../scripts/compile-cache.ts';

const COMMAND = join(import.meta.dirname, '../../apps/cli/src/main.ts');

/** `sotto serve`, in a process of its own, on a free loopback port. */
export class Server {
  port = 0;
  #process?: ChildProcess;
  readonly #flags: string[];

  constructor(...flags: string[]) {
    this.#flags = flags;
  }

  async start(): Promise<void> {
    if (this.#process) return;
    const child = spawn(process.execPath, [
      COMMAND,
      'serve',
      '--engine',
      'simd',
      '--port',
      String(this.port),
      ...this.#flags,
    ]);
    this.#process = child;
    const { promise, resolve, reject } = Promise.withResolvers<number>();
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output = (output + chunk).slice(-2000);
        const port = /http:\/\/[\w.]+:(\d+)/.exec(output)?.[1];
        if (port) resolve(Number(port));
      });
    }
    child.on('exit', () => reject(new Error(`sotto serve stopped:\n${output}`)));
    this.port = await promise;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.kill();
  }

  /** As a crash would: with no drain. */
  async kill(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}

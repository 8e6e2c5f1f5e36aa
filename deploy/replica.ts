import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const SERVE = [join(import.meta.dirname, '../apps/cli/src/main.ts'), 'serve'];

/** A server in a process of its own, on loopback. It keeps its port when it is started again. */
export class Replica {
  port = 0;
  /** Resolves when the current process has ended. */
  ended: Promise<unknown> = Promise.resolve();
  readonly #variables: NodeJS.ProcessEnv;
  readonly #command: string[];
  #process: ChildProcess | undefined;

  /** `command` takes SOTTO_PORT, and prints its address when it is ready, as `sotto serve` does. */
  constructor(variables: NodeJS.ProcessEnv, command = SERVE) {
    this.#variables = variables;
    this.#command = command;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  async start(): Promise<this> {
    const env = {
      ...process.env,
      ...this.#variables,
      SOTTO_HOST: '127.0.0.1',
      SOTTO_PORT: String(this.port),
    };
    const child = spawn(process.execPath, this.#command, { env, stdio: ['ignore', 'pipe', 'inherit'] });
    const kill = (): boolean => child.kill();
    process.on('exit', kill);
    this.#process = child;
    this.ended = new Promise((resolve) => child.on('exit', resolve)).then(() => process.off('exit', kill));
    for await (const line of createInterface(child.stdout)) {
      this.port = Number(/http:\/\/[\d.]+:(\d+)/.exec(line)?.[1] ?? this.port);
      return this;
    }
    throw new Error('A replica did not start.');
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.#process?.kill(signal);
    await this.ended;
  }
}

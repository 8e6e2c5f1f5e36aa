// A user's machine: its own Node and npm, and nothing of the checkout's.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';

export const ROOT: string = join(import.meta.dirname, '../..');

const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|pnpm_|NODE(_PATH)?$|INIT_CWD)/i.test(name),
);
const PATH = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const env = {
  ...Object.fromEntries(inherited),
  PATH,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

export function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

export interface Served extends Disposable {
  url: string;
}

/** Starts a server, and waits for the address that it prints. */
export async function serve(cwd: string, [program, ...args]: string[], more: object = {}): Promise<Served> {
  const child: ChildProcess = spawn(program, args, {
    cwd,
    env: { ...env, ...more },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const output = child.stdout as NodeJS.ReadableStream;
  for await (const line of createInterface(output)) {
    const url = stripVTControlCharacters(line).match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (!url) continue;
    setImmediate(() => output.resume());
    return { url, [Symbol.dispose]: () => child.kill() };
  }
  throw new Error(`${program} ended without printing an address.`);
}

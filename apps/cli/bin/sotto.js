#!/usr/bin/env node
// The installed command. Sotto needs Node 24, so on an older one it moves to the copy that came with it.
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const main = new URL('../../../dist/apps/cli/src/main.js', import.meta.url);

function relaunch() {
  const folder = dirname(createRequire(import.meta.url).resolve('node/package.json'));
  const node = join(folder, 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
  const child = spawn(node, [fileURLToPath(main), ...process.argv.slice(2)], { stdio: 'inherit' });
  /** @type {NodeJS.Signals[]} */
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const signal of signals) process.on(signal, () => child.kill(signal));
  child.on('error', () => {
    console.error(
      'sotto: Node 24 was not installed with Sotto. Allow the install script of "node", or use Node 24.',
    );
    process.exit(1);
  });
  child.on('exit', (status, signal) => {
    if (!signal) process.exit(status);
    process.removeAllListeners(signal).kill(process.pid, signal);
  });
}

if (Number.parseInt(process.versions.node, 10) >= 24) await import(main.href);
else relaunch();

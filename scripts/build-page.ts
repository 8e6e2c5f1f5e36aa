import { execFileSync } from 'node:child_process';
import { globSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = join(import.meta.dirname, '..');
const SOURCES = [
  'apps/web/*.*',
  'apps/web/{src,public}/**',
  'packages/*/{src,generated}/**',
  'models/bundles/*/bundle.json',
  'pnpm-lock.yaml',
];

function modified(path: string): number {
  return statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Builds apps/web/dist unless it is newer than all its sources. Vite's report goes to standard error. */
export function buildPage(): void {
  const built = modified('apps/web/dist/index.html');
  if (globSync(SOURCES, { cwd: root }).every((source) => modified(source) < built)) return;
  const web = join(root, 'apps/web');
  const vite = dirname(createRequire(join(web, 'package.json')).resolve('vite/package.json'));
  console.error('Building the page');
  execFileSync(process.execPath, [join(vite, 'bin/vite.js'), 'build', '--logLevel', 'error'], {
    cwd: web,
    stdio: ['ignore', 2, 2],
  });
}

if (import.meta.main) buildPage();

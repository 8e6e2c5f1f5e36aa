import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The Chromium that SOTTO_CHROMIUM names, or else one on the PATH, or else Playwright's own. */
export function chromiumPath(): string {
  return (
    process.env.SOTTO_CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    chromium.executablePath()
  );
}

/** Keeps Chromium off the network, apart from what the page asks for. */
export const QUIET_CHROMIUM: readonly string[] = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
];

if (import.meta.main) {
  if (!existsSync(chromiumPath())) {
    if (process.env.SOTTO_CHROMIUM) throw new Error(`SOTTO_CHROMIUM names no file: ${chromiumPath()}`);
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    // Only root can add the system libraries that the browser needs.
    const libraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
    execFileSync(process.execPath, [cli, 'install', '--no-shell', ...libraries, 'chromium'], {
      stdio: 'inherit',
    });
  }
  console.log(`Browser tests use ${chromiumPath()}`);
}

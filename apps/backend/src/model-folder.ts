import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MANIFEST_FILE } from '@sotto/dpn-core';
import { type Bundle, readBundle } from '@sotto/dpn-core/store';
import type { Logger } from 'pino';

interface Seen {
  stamp: string;
  /** The latest sound one. It stands while its folder is half copied or damaged. */
  bundle?: Bundle;
}

/** Changes whenever a file of the bundle does. Undefined if the folder holds no bundle. */
async function stampOf(folder: string): Promise<string | undefined> {
  const names = await readdir(folder).catch((): string[] => []);
  if (!names.includes(MANIFEST_FILE)) return undefined;
  const files = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => undefined)));
  return files.map((file) => `${file?.ino} ${file?.size} ${file?.ctimeMs}`).join();
}

/** A folder of bundles that may change. It is polled, since volumes and network disks send no events. */
export class ModelFolder {
  readonly #root: string;
  readonly #log: Logger;
  #seen = new Map<string, Seen>();

  constructor(root: string, log: Logger) {
    this.#root = root;
    this.#log = log;
  }

  /** The sound bundles, in the order of their folders' names. Only those that changed are read again. */
  async read(): Promise<Bundle[]> {
    const seen = new Map<string, Seen>();
    for (const name of (await readdir(this.#root)).sort()) {
      const folder = join(this.#root, name);
      const stamp = await stampOf(folder);
      const before = this.#seen.get(name);
      if (stamp === undefined) {
        if (before) this.#log.info({ folder }, 'model removed');
      } else if (stamp === before?.stamp) seen.set(name, before);
      else seen.set(name, { stamp, bundle: await this.#readOne(folder, before?.bundle) });
    }
    this.#seen = seen;
    return [...seen.values()].flatMap(({ bundle }) => bundle ?? []);
  }

  async #readOne(folder: string, before: Bundle | undefined): Promise<Bundle | undefined> {
    try {
      const bundle = await readBundle(folder);
      if (bundle.hash === before?.hash) return before;
      this.#log.info({ folder, model: bundle.manifest.name, hash: bundle.hash }, 'model read');
      return bundle;
    } catch (error) {
      this.#log.warn({ folder, reason: (error as Error).message }, 'damaged model skipped');
      return before;
    }
  }
}

import { MANIFEST_FILE, MAX_MANIFEST_BYTES, type Manifest, parseManifest } from '@sotto/dpn-core';
import { paths, sha256 } from '@sotto/he-codec';
import { SottoError } from '../errors.ts';
import type { SottoOptions } from '../options.ts';
import type { ServerLink } from './server-link.ts';

export type BundleOptions = Pick<SottoOptions, 'model' | 'cacheName' | 'folder'>;

/** A bundle's files, each fetched whole and checked against the hash that the caller pinned. */
export interface PinnedBundle {
  manifest: Manifest;
  file(name: string): Promise<Uint8Array>;
}

const PROGRESS_STEP_BYTES = 200_000;

const damaged = (name: string): SottoError =>
  new SottoError(
    'model-damaged',
    `The model's file ${name} is damaged, or is not the one that was pinned. Tell the server's operator.`,
  );

/** Storage may be blocked or full, and then files are simply downloaded each time. */
async function inCache<T>(
  cacheName: string | undefined,
  work: (cache: Cache) => Promise<T>,
): Promise<T | undefined> {
  try {
    return cacheName ? await work(await caches.open(cacheName)) : undefined;
  } catch {
    return undefined;
  }
}

export async function openBundle(
  link: ServerLink,
  { model, cacheName, folder }: BundleOptions,
): Promise<PinnedBundle> {
  const download = async (name: string, totalBytes: number): Promise<Uint8Array<ArrayBuffer>> => {
    if (folder)
      return new Uint8Array(await process.getBuiltinModule('node:fs/promises').readFile(`${folder}/${name}`));
    let reported = 0;
    const onProgress = (loadedBytes: number): void => {
      if (
        name === MANIFEST_FILE ||
        (Math.abs(loadedBytes - reported) < PROGRESS_STEP_BYTES && loadedBytes < totalBytes)
      )
        return;
      reported = loadedBytes;
      link.report({ kind: 'download', file: name, loadedBytes, totalBytes });
    };
    const call = {
      method: 'GET',
      path: paths.modelFile(model, name),
      maxBytes: totalBytes,
      onProgress,
    } as const;
    return (await link.persist(() => link.attempt(call))).bytes;
  };

  const read = async (name: string, hash: string, maxBytes: number): Promise<Uint8Array> => {
    const key = `/model-files/${hash}`;
    const kept = await inCache(cacheName, async (cache) => (await cache.match(key))?.bytes());
    if (kept && (await sha256(kept)) === hash) return kept;
    const bytes = await download(name, maxBytes);
    if ((await sha256(bytes)) !== hash) throw damaged(name);
    await inCache(cacheName, (cache) => cache.put(key, new Response(bytes)));
    return bytes;
  };

  const manifestBytes = await read(MANIFEST_FILE, model, MAX_MANIFEST_BYTES);
  let manifest: Manifest;
  try {
    manifest = parseManifest(manifestBytes);
  } catch (error) {
    throw SottoError.from(error, 'model-damaged');
  }
  return {
    manifest,
    file: async (name) => {
      if (!Object.hasOwn(manifest.files, name)) throw damaged(name);
      return read(name, manifest.files[name].sha256, manifest.files[name].bytes);
    },
  };
}

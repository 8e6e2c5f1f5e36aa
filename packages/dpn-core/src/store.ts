// Bundles as folders on disk.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sha256 } from '@sotto/he-codec';
import {
  BUNDLE_FORMAT,
  MANIFEST_FILE,
  type Manifest,
  NETWORK_FILE,
  parseManifest,
  WEIGHTS_FILE,
} from './manifest.ts';
import { type Plan, weightCount } from './plan.ts';

/** A bundle whose files match their hashes. It is held in memory, so later changes on disk do not touch it. */
export interface Bundle {
  hash: string;
  folder: string;
  manifest: Manifest;
  weights: Int32Array;
  /** What a client may download: the manifest, and every file but the weights and their network. */
  files: Map<string, Uint8Array>;
}

export function decodeWeights(plan: Plan, gzipped: Uint8Array): Int32Array {
  const weights = new Int32Array(weightCount(plan));
  const bytes = gunzipSync(gzipped, { maxOutputLength: weights.byteLength });
  if (bytes.length !== weights.byteLength)
    throw new Error(`${WEIGHTS_FILE} has fewer weights than the plan uses.`);
  new Uint8Array(weights.buffer).set(bytes);
  return weights;
}

export async function readBundle(folder: string): Promise<Bundle> {
  const manifestBytes = await readFile(join(folder, MANIFEST_FILE));
  const manifest = parseManifest(manifestBytes);
  const files = new Map<string, Uint8Array>();
  for (const [name, expected] of Object.entries(manifest.files)) {
    const path = join(folder, name);
    const bytes = (await stat(path)).size === expected.bytes ? await readFile(path) : undefined;
    if (!bytes || (await sha256(bytes)) !== expected.sha256) {
      throw new Error(`${name} does not match its hash in ${MANIFEST_FILE}. Copy the bundle again.`);
    }
    files.set(name, bytes);
  }
  const gzipped = files.get(WEIGHTS_FILE);
  if (!gzipped) throw new Error(`${MANIFEST_FILE} does not list ${WEIGHTS_FILE}.`);
  files.delete(WEIGHTS_FILE);
  files.delete(NETWORK_FILE);
  files.set(MANIFEST_FILE, manifestBytes);
  return {
    hash: await sha256(manifestBytes),
    folder,
    manifest,
    weights: decodeWeights(manifest.plan, gzipped),
    files,
  };
}

export interface Repository {
  bundles: Bundle[];
  damaged: { folder: string; reason: string }[];
}

/** Reads every folder in `root` that has a manifest. */
export async function readBundles(root: string): Promise<Repository> {
  const repository: Repository = { bundles: [], damaged: [] };
  for (const name of (await readdir(root)).sort()) {
    const folder = join(root, name);
    if (!existsSync(join(folder, MANIFEST_FILE))) continue;
    try {
      repository.bundles.push(await readBundle(folder));
    } catch (error) {
      repository.damaged.push({ folder, reason: (error as Error).message });
    }
  }
  return repository;
}

export interface BundleContents extends Pick<Manifest, 'name' | 'plan' | 'task'> {
  weights: Int32Array;
  files: Record<string, Uint8Array>;
}

/** Returns the bundle's hash. Each file appears whole, and the manifest last. */
export async function writeBundle(
  folder: string,
  { name, plan, task, weights, files }: BundleContents,
): Promise<string> {
  const contents = { [WEIGHTS_FILE]: gzipSync(weights, { level: 9 }), ...files };
  const manifest: Manifest = { format: BUNDLE_FORMAT, name, task, plan, files: {} };
  for (const [file, bytes] of Object.entries(contents))
    manifest.files[file] = { bytes: bytes.length, sha256: await sha256(bytes) };
  const manifestBytes = new TextEncoder().encode(`${JSON.stringify(manifest)}\n`);
  parseManifest(manifestBytes);

  await mkdir(folder, { recursive: true });
  for (const [file, bytes] of Object.entries({ ...contents, [MANIFEST_FILE]: manifestBytes })) {
    await writeFile(join(folder, `.${file}.part`), bytes);
    await rename(join(folder, `.${file}.part`), join(folder, file));
  }
  return sha256(manifestBytes);
}

import { basename } from 'node:path';
import { type Bundle, type Repository, readBundles } from '@sotto/dpn-core/store';
import { hashSchema } from '@sotto/he-codec';
import type { ClientChoice } from './options.ts';

/**
 * Pins the model by a bundle on this machine, or by a hash that the user gave. A server's own list is never
 * used: it would let the server choose what the client runs.
 */
export async function chooseModel({
  model,
  models,
  server,
}: ClientChoice): Promise<Bundle | { hash: string }> {
  const repository = await readBundles(models);
  const isRemote = server && hashSchema.safeParse(model).success;
  if (isRemote && !repository.bundles.some(({ hash }) => hash === model)) return { hash: model };
  return findBundle(repository, model, models);
}

/** Versions share a name, so a folder's name comes first, and no other version stands in for a damaged one. */
export function findBundle({ bundles, damaged }: Repository, model: string, models: string): Bundle {
  const broken = damaged.find(({ folder }) => basename(folder) === model);
  if (broken) throw new Error(`The model in ${broken.folder} is damaged: ${broken.reason}`);
  const bundle =
    bundles.find(({ hash, folder }) => hash === model || basename(folder) === model) ??
    bundles.find(({ manifest }) => manifest.name === model);
  if (bundle) return bundle;
  const names = bundles.map(({ manifest }) => manifest.name).join(', ') || 'none';
  throw new Error(
    `There is no model "${model}" in ${models} (it has: ${names}). Use --models for another folder.`,
  );
}

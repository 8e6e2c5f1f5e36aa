import { basename } from 'node:path';
import { type Bundle, readBundles } from '@sotto/dpn-core/store';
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
  const { bundles, damaged } = await readBundles(models);
  const bundle = bundles.find(({ hash, folder, manifest }) =>
    [hash, basename(folder), manifest.name].includes(model),
  );
  if (bundle) return bundle;
  if (server && hashSchema.safeParse(model).success) return { hash: model };
  const broken = damaged.find(({ folder }) => basename(folder) === model);
  if (broken) throw new Error(`The model in ${broken.folder} is damaged: ${broken.reason}`);
  const names = bundles.map(({ manifest }) => manifest.name).join(', ') || 'none';
  throw new Error(
    `There is no model "${model}" in ${models} (it has: ${names}). Use --models for another folder.`,
  );
}

// The tensor layer: a pinned bundle, keys, and a server that runs the bundle's network. Speech sits on top.
import { type Plan, presetOf } from '@sotto/dpn-core';
import { encodeKeys, encodeRequest, keyBytes, mergeKeys, PRESETS } from '@sotto/he-codec';
import { SecretKey } from './crypto/secret-key.ts';
import { SottoError } from './errors.ts';
import { RemoteNetwork } from './http/remote-network.ts';
import type { ServerLink } from './http/server-link.ts';
import type { SavedKeys } from './options.ts';

export interface Connection {
  key: SecretKey;
  keys: SavedKeys;
  network: RemoteNetwork;
  /** A block of frames x channels, as the request that carries it. */
  encrypt(block: ArrayLike<number>): Uint8Array<ArrayBuffer>;
}

/** Makes or restores the keys. Nothing is sent yet. */
export async function connect(
  link: ServerLink,
  model: string,
  plan: Plan,
  saved?: SavedKeys,
): Promise<Connection> {
  const preset = presetOf(plan);
  const savedFor = PRESETS.find((other) => keyBytes(other) === saved?.evaluation.length);
  if (saved && savedFor?.primes !== preset.primes) {
    throw new SottoError(
      'bad-input',
      'The saved keys are damaged, or belong to another model. Start with fresh keys.',
    );
  }
  // Presets with the same primes share a secret key, but not its evaluation keys.
  const kept = savedFor === preset ? saved?.evaluation : undefined;
  if (!kept) link.report({ kind: 'keys', stage: 'making', bytes: keyBytes(preset) });
  const key = await SecretKey.create(preset, saved?.secret);
  const evaluation = kept
    ? new Uint8Array(kept)
    : encodeKeys(preset, mergeKeys(preset, key.evaluationKeys()));
  return {
    key,
    keys: { secret: key.save(), evaluation },
    network: new RemoteNetwork(link, model, plan, evaluation),
    encrypt: (block) => encodeRequest(preset, plan.input, key.encrypt(plan, block)),
  };
}

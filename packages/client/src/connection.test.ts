import type { Plan } from '@sotto/dpn-core';
import { keyBytes, presetNamed, presetOfKeys } from '@sotto/he-codec';
import { expect, test } from 'vitest';
import { connect } from './connection.ts';
import { SecretKey } from './crypto/secret-key.ts';
import { ServerLink } from './http/server-link.ts';
import type { SavedKeys } from './options.ts';

async function keysFor(preset: string, saved?: SavedKeys): Promise<SavedKeys> {
  const link = new ServerLink({ server: 'http://127.0.0.1' });
  const { key, keys } = await connect(link, '0'.repeat(64), { preset } as Plan, saved);
  key[Symbol.dispose]();
  return keys;
}

const saved = await keysFor('ckks-8192');

test('saved keys are used as they are', async () => {
  expect(Buffer.compare((await keysFor('ckks-8192', saved)).evaluation, saved.evaluation)).toBe(0);
});

test('a saved secret gets new evaluation keys for a preset with the same primes', async () => {
  const { secret, evaluation } = await keysFor('ckks-8192-paired', saved);
  expect(Buffer.compare(secret, saved.secret)).toBe(0);
  expect(presetOfKeys(evaluation).name).toBe('ckks-8192-paired');
});

test.each([9, keyBytes(presetNamed('ckks-16384'))])('evaluation keys of %i bytes are refused', (length) =>
  expect(keysFor('ckks-8192', { ...saved, evaluation: new Uint8Array(length) })).rejects.toMatchObject({
    code: 'bad-input',
  }),
);

// SEAL takes each of these, and under the first a request is the features with a little noise.
test.each<[string, (secret: Uint32Array) => unknown]>([
  ['wiped', (secret) => secret.fill(0)],
  ['the constant 1', (secret) => secret.fill(1)],
  ['wiped for its first prime', (secret) => secret.fill(0, 0, 8192)],
  ['wiped in its last page', (secret) => secret.fill(0, -1024)],
])('a saved secret that is %s is refused', async (_, damage) => {
  const secret = saved.secret.slice();
  damage(new Uint32Array(secret.buffer));
  await expect(keysFor('ckks-8192', { ...saved, secret }).then(() => 'taken')).rejects.toMatchObject({
    code: 'bad-input',
  });
});

test('a key that has been disposed of encrypts nothing', async () => {
  const key = await SecretKey.create(presetNamed('ckks-8192'));
  key[Symbol.dispose]();
  expect(() => key.encrypt({ input: { level: 1 } } as Plan, [])).toThrow('wiped');
});

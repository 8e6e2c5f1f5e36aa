import { createCipheriv, randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { Stream } from './stream.ts';
import { toBytes } from './words.ts';

test('a stream is AES-256 in counter mode, and never repeats a word, however it is drawn', async () => {
  const key = randomBytes(32);
  const stream = await Stream.fromKey(key);
  const drawn: Uint8Array[] = [];
  for (const length of [3, 70_000, 0, 61_069]) drawn.push(toBytes(await stream.take(length)));
  const chunk = (index: number): Buffer =>
    createCipheriv('aes-256-ctr', key, Buffer.alloc(16).fill(index, 0, 1)).update(Buffer.alloc(1 << 18));
  expect(Buffer.concat(drawn).equals(Buffer.concat([chunk(0), chunk(1)]))).toBe(true);
});

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { type Link, receiveBytes } from './link.ts';

export const KEY_BYTES = 32;

/** The key that two halves give, in either order. */
export function joinHalves(a: Uint8Array, b: Uint8Array): Uint8Array<ArrayBuffer> {
  return sha256(bytesToHex(a) < bytesToHex(b) ? concatBytes(a, b) : concatBytes(b, a));
}

/** A key that only the two ends know. It is new if either end's half is, and it is never stored. */
export async function agreeOnKey(link: Link, label: string): Promise<Uint8Array<ArrayBuffer>> {
  const half = randomBytes(KEY_BYTES);
  link.send(label, half);
  return joinHalves(half, await receiveBytes(link, label, KEY_BYTES));
}

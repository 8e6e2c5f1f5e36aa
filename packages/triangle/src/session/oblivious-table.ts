// A table that gives each of its keys a chosen 64-bit value, and any other key a random one. If the values are
// random, so is the table, and nobody can tell which keys it holds: a random band matrix, used as an oblivious
// key-value store. A key picks a band of 64 slots and some of the slots in it, and its value is their XOR.
import { randomBytes } from '@noble/hashes/utils.js';

export const TABLE_KEY_BYTES = 12;
export const VALUE_BYTES = 8;
const BAND = 64;
/** The most that the platform's generator gives at once. */
const RANDOM_BYTES = 65_536;

export interface Entry {
  /** Random bytes: four for the band's start, and a bit for each of its slots. */
  readonly key: Uint8Array;
  readonly value: bigint;
}

/** With half of the slots to spare, the keys' equations are dependent with a chance near 2^-64 for each. */
export const tableBytes = (expectedEntries: number): number =>
  VALUE_BYTES * (2 * Math.ceil(expectedEntries) + 4 * BAND);

export const isTableSize = (bytes: number): boolean => bytes % VALUE_BYTES === 0 && bytes >= tableBytes(0);

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function bandOf(table: DataView, key: Uint8Array): { start: number; picks: bigint } {
  const view = viewOf(key);
  return { start: view.getUint32(0) % (table.byteLength / VALUE_BYTES - BAND), picks: view.getBigUint64(4) };
}

function sumOf(table: DataView, start: number, picks: bigint): bigint {
  let [high, low] = [0, 0];
  for (let first = 0; first < BAND; first += 32) {
    for (let bits = Number(BigInt.asIntN(32, picks >> BigInt(first))); bits !== 0; bits &= bits - 1) {
      const at = VALUE_BYTES * (start + first + 31 - Math.clz32(bits & -bits));
      high ^= table.getInt32(at);
      low ^= table.getInt32(at + 4);
    }
  }
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}

export function lookUp(table: DataView, key: Uint8Array): bigint {
  const { start, picks } = bandOf(table, key);
  return sumOf(table, start, picks);
}

/** Gaussian elimination, which never leaves the band. Slots that no equation settles stay random. */
export function writeTable(entries: Entry[], bytes: number): Uint8Array {
  const result = new Uint8Array(bytes);
  for (let at = 0; at < bytes; at += RANDOM_BYTES)
    result.set(randomBytes(Math.min(RANDOM_BYTES, bytes - at)), at);
  const table = viewOf(result);

  const pivots = new Array<{ picks: bigint; value: bigint } | undefined>(bytes / VALUE_BYTES);
  for (let { key, value } of entries) {
    let { start, picks } = bandOf(table, key);
    for (; picks !== 0n; start++, picks >>= 1n) {
      if ((picks & 1n) === 0n) continue;
      const pivot = pivots[start];
      if (!pivot) break;
      picks ^= pivot.picks;
      value ^= pivot.value;
    }
    if (picks === 0n) throw new Error('The keys of an oblivious table are not independent.');
    pivots[start] = { picks, value };
  }
  for (let slot = pivots.length - 1; slot >= 0; slot--) {
    const pivot = pivots[slot];
    if (pivot) table.setBigUint64(VALUE_BYTES * slot, pivot.value ^ sumOf(table, slot, pivot.picks ^ 1n));
  }
  return result;
}

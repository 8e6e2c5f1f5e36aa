// SEAL 4.1's uncompressed serialisation, the only way to its coefficients. Its `load` is not hardened against
// hostile input, so it is only given bytes that are built here, from residues whose sizes and ranges were checked.
import type { KSwitchKeys, Ciphertext as SealCiphertext, SecretKey } from 'node-seal';
import {
  type Ciphertext,
  type Polynomial,
  SEED_BYTES,
  type SeededCiphertext,
  type SwitchKey,
} from '../ciphertext.ts';
import type { Seal } from './context.ts';

const HEADER_BYTES = 16;
const PARMS_ID_BYTES = 32;
/** Header, parameters' id, NTT flag, then polynomial count, degree, level, scale and correction factor. */
const CIPHERTEXT_PREFIX_BYTES = HEADER_BYTES + PARMS_ID_BYTES + 1 + 5 * 8;
/** Header, parameters' id, then coefficient count and scale. */
const SECRET_PREFIX_BYTES = HEADER_BYTES + PARMS_ID_BYTES + 2 * 8;
const BLAKE2XB = 1;

interface Saveable {
  saveToArray(mode: Seal['library']['ComprModeType']['none']): Uint8Array;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

const saved = (seal: Seal, object: Saveable): Uint8Array =>
  object.saveToArray(seal.library.ComprModeType.none);

/** The residues that come after a prefix, and the bytes that follow them. */
function readResidues(
  bytes: Uint8Array,
  prefixBytes = CIPHERTEXT_PREFIX_BYTES,
): { residues: Uint32Array; rest: Uint8Array } {
  const view = viewOf(bytes);
  const start = prefixBytes + HEADER_BYTES + 8;
  const residues = new Uint32Array(view.getUint32(start - 8, true));
  for (let i = 0; i < residues.length; i++) residues[i] = view.getUint32(start + 8 * i, true);
  return { residues, rest: bytes.subarray(start + 8 * residues.length) };
}

function readSeeded(bytes: Uint8Array): { ciphertext: SeededCiphertext; rest: Uint8Array } {
  const { residues, rest } = readResidues(bytes);
  if (rest[HEADER_BYTES] !== BLAKE2XB) throw new Error('SEAL gave a ciphertext without a BLAKE2Xb seed.');
  const end = HEADER_BYTES + 1 + SEED_BYTES;
  return {
    ciphertext: { body: residues, seeds: [rest.slice(end - SEED_BYTES, end)] },
    rest: rest.subarray(end),
  };
}

export const seededFromSeal = (seal: Seal, ciphertext: Saveable): SeededCiphertext =>
  readSeeded(saved(seal, ciphertext)).ciphertext;

export function ciphertextFromSeal(seal: Seal, ciphertext: SealCiphertext): Ciphertext {
  const { residues } = readResidues(saved(seal, ciphertext));
  return { body: residues.subarray(0, residues.length / 2), mask: residues.subarray(residues.length / 2) };
}

export const secretFromSeal = (seal: Seal, secret: SecretKey): Polynomial =>
  readResidues(saved(seal, secret), SECRET_PREFIX_BYTES).residues;

/** The only key in a set of seeded relinearisation or Galois keys. */
export function keyFromSeal(seal: Seal, keys: Saveable): SwitchKey {
  let rest = saved(seal, keys).subarray(HEADER_BYTES + PARMS_ID_BYTES + 8);
  let count = 0;
  while (count === 0) {
    count = viewOf(rest).getUint32(0, true);
    rest = rest.subarray(8);
  }
  return Array.from({ length: count }, () => {
    const read = readSeeded(rest);
    rest = read.rest;
    return read.ciphertext;
  });
}

const bytesOf = (array: ArrayBufferView): Uint8Array =>
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
const words = (...values: number[]): Uint8Array => bytesOf(BigUint64Array.from(values, BigInt));

/** Puts SEAL's header before the parts: magic, header size, version 4.1, no compression, total size. */
function framed(parts: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, HEADER_BYTES));
  bytes.set([0x5e, 0xa1, HEADER_BYTES, 4, 1, 0, 0, 0, ...words(bytes.length)]);
  let offset = HEADER_BYTES;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

function widened(polynomial: Polynomial): Uint8Array {
  const wide = new Uint32Array(2 * polynomial.length);
  for (let i = 0; i < polynomial.length; i++) wide[2 * i] = polynomial[i];
  return bytesOf(wide);
}

function writeResidues(polynomials: Polynomial[]): Uint8Array {
  return framed([words(polynomials.length * polynomials[0].length), ...polynomials.map(widened)]);
}

function writeCiphertext(seal: Seal, ciphertext: Ciphertext | SeededCiphertext, scale: number): Uint8Array {
  const { body } = ciphertext;
  const level = body.length / seal.preset.degree;
  const polynomials = 'mask' in ciphertext ? [body, ciphertext.mask] : [body];
  const seeds = 'seeds' in ciphertext ? ciphertext.seeds : [];
  if (seeds.length > 1) throw new Error('SEAL cannot use merged keys.');
  return framed([
    bytesOf(seal.parmsId(level).values()),
    Uint8Array.of(1),
    words(2, seal.preset.degree, level),
    bytesOf(Float64Array.of(scale)),
    words(1),
    writeResidues(polynomials),
    ...seeds.map((seed) => framed([Uint8Array.of(BLAKE2XB), seed])),
  ]);
}

/** The caller deletes the result. */
export function ciphertextToSeal(
  seal: Seal,
  ciphertext: Ciphertext | SeededCiphertext,
  scale: number,
): SealCiphertext {
  const loaded = new seal.library.Ciphertext();
  loaded.loadFromArray(seal.context, writeCiphertext(seal, ciphertext, scale));
  return loaded;
}

/** The secret has a limb for each prime of `seal`. The caller deletes the result. */
export function secretToSeal(seal: Seal, secret: Polynomial): SecretKey {
  const parmsId = bytesOf(seal.parmsId(secret.length / seal.preset.degree).values());
  const residues = writeResidues([secret]);
  const loaded = new seal.library.SecretKey();
  loaded.loadFromArray(
    seal.context,
    framed([parmsId, words(secret.length), bytesOf(Float64Array.of(1)), residues]),
  );
  return loaded;
}

/** Loads unmerged keys into `target`, each at its index in SEAL's table. */
export function keysToSeal(seal: Seal, keys: Map<number, SwitchKey>, target: KSwitchKeys): void {
  const table = Array.from({ length: Math.max(...keys.keys()) + 1 }, (_, index) => keys.get(index) ?? []);
  const entries = table.flatMap((key) => [
    words(key.length),
    ...key.map((component) => writeCiphertext(seal, component, 1)),
  ]);
  const parmsId = bytesOf(seal.parmsId(seal.preset.primes.length).values());
  target.loadFromArray(seal.context, framed([parmsId, words(table.length), ...entries]));
}

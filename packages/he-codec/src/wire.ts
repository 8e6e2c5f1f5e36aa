// The three binary messages. Each has one size, known beforehand; docs/protocol.md gives the layout.
import { packLimb, unpackLimb } from './bit-packing.ts';
import {
  type Ciphertext,
  type EvaluationKeys,
  type Polynomial,
  SEED_BYTES,
  type SeededCiphertext,
} from './ciphertext.ts';
import { bitLength, digitGroups, keyLevel, keySteps, PRESETS, type Preset } from './presets.ts';

export const WIRE_VERSION = 1;
const MAGIC = [...'SOTO'].map((letter) => letter.charCodeAt(0));
const HEADER_BYTES = 8;
const KINDS = { keys: 1, request: 2, reply: 3 };
type Kind = keyof typeof KINDS;

/** Bytes that are not the message that was expected. */
export class WireError extends Error {
  override readonly name = 'WireError';
}

/** The ciphertexts of a request or a reply: how many, and with how many primes. */
export interface Shape {
  ciphertexts: number;
  level: number;
}

const limbBytes = (preset: Preset, prime: number): number => (bitLength(prime) * preset.degree) / 8;

const polynomialBytes = (preset: Preset, level: number): number =>
  preset.primes.slice(0, level).reduce((sum, prime) => sum + limbBytes(preset, prime), 0);

const keyGroups = (preset: Preset): number[][][] =>
  keySteps(preset).map((step) => digitGroups(preset, keyLevel(preset, step)));

export const keyBytes = (preset: Preset): number =>
  keyGroups(preset)
    .flat()
    .reduce(
      (sum, group) => sum + group.length * SEED_BYTES + polynomialBytes(preset, preset.primes.length),
      HEADER_BYTES,
    );

export const requestBytes = (preset: Preset, shape: Shape): number =>
  HEADER_BYTES + shape.ciphertexts * (SEED_BYTES + polynomialBytes(preset, shape.level));

export const replyBytes = (preset: Preset, shape: Shape): number =>
  HEADER_BYTES + shape.ciphertexts * 2 * polynomialBytes(preset, shape.level);

function write(
  kind: Kind,
  preset: Preset,
  size: number,
  parts: (Uint8Array | Polynomial)[],
): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);
  bytes.set([...MAGIC, WIRE_VERSION, KINDS[kind], preset.id, 0]);
  let offset = HEADER_BYTES;
  for (const part of parts) {
    if (part instanceof Uint8Array) {
      bytes.set(part, offset);
      offset += part.length;
      continue;
    }
    for (const [limb, prime] of preset.primes.slice(0, part.length / preset.degree).entries()) {
      packLimb(
        part.subarray(limb * preset.degree, (limb + 1) * preset.degree),
        bitLength(prime),
        view,
        offset,
      );
      offset += limbBytes(preset, prime);
    }
  }
  if (offset !== size) throw new Error(`The ${kind} message does not have the shape that was planned.`);
  return bytes;
}

function readHeader(kind: Kind, bytes: Uint8Array): Preset {
  if (bytes.length < HEADER_BYTES || MAGIC.some((byte, i) => bytes[i] !== byte) || bytes[7] !== 0) {
    throw new WireError('This is not a Sotto message.');
  }
  if (bytes[4] !== WIRE_VERSION) {
    throw new WireError(
      `The message has wire version ${bytes[4]}, and this program reads ${WIRE_VERSION}. Update the older side.`,
    );
  }
  if (bytes[5] !== KINDS[kind])
    throw new WireError(`A ${kind} message was expected, and this is of another kind.`);
  const preset = PRESETS.find(({ id }) => id === bytes[6]);
  if (!preset) throw new WireError(`The message uses preset ${bytes[6]}, which is not built in.`);
  return preset;
}

class Reader {
  readonly #preset: Preset;
  readonly #bytes: Uint8Array;
  #offset = HEADER_BYTES;

  constructor(kind: Kind, preset: Preset, size: number, bytes: Uint8Array) {
    if (readHeader(kind, bytes).id !== preset.id)
      throw new WireError(`The message must use the preset ${preset.name}.`);
    if (bytes.length !== size)
      throw new WireError(`The ${kind} message has ${bytes.length} bytes, and must have ${size}.`);
    this.#preset = preset;
    this.#bytes = bytes;
  }

  polynomial(level: number): Polynomial {
    const { degree, primes } = this.#preset;
    const view = new DataView(this.#bytes.buffer, this.#bytes.byteOffset, this.#bytes.length);
    const residues = new Uint32Array(level * degree);
    for (const [limb, prime] of primes.slice(0, level).entries()) {
      const largest = unpackLimb(
        view,
        this.#offset,
        bitLength(prime),
        residues.subarray(limb * degree, (limb + 1) * degree),
      );
      if (largest >= prime) throw new WireError('The message holds a residue that is not below its prime.');
      this.#offset += limbBytes(this.#preset, prime);
    }
    return residues;
  }

  seeded(level: number, seedCount: number): SeededCiphertext {
    const seeds = Array.from({ length: seedCount }, () => {
      this.#offset += SEED_BYTES;
      return Uint8Array.from(this.#bytes.subarray(this.#offset - SEED_BYTES, this.#offset));
    });
    return { seeds, body: this.polynomial(level) };
  }
}

const seededParts = ({ seeds, body }: SeededCiphertext): (Uint8Array | Polynomial)[] => [...seeds, body];

/** Takes keys from `mergeKeys`. */
export const encodeKeys = (preset: Preset, keys: EvaluationKeys): Uint8Array<ArrayBuffer> =>
  write('keys', preset, keyBytes(preset), keys.flat().flatMap(seededParts));

export const presetOfKeys = (bytes: Uint8Array): Preset => readHeader('keys', bytes);

export function decodeKeys(bytes: Uint8Array): { preset: Preset; keys: EvaluationKeys } {
  const preset = presetOfKeys(bytes);
  const reader = new Reader('keys', preset, keyBytes(preset), bytes);
  const keys = keyGroups(preset).map((groups) =>
    groups.map((group) => reader.seeded(preset.primes.length, group.length)),
  );
  return { preset, keys };
}

export const encodeRequest = (
  preset: Preset,
  shape: Shape,
  request: SeededCiphertext[],
): Uint8Array<ArrayBuffer> =>
  write('request', preset, requestBytes(preset, shape), request.flatMap(seededParts));

export function decodeRequest(preset: Preset, shape: Shape, bytes: Uint8Array): SeededCiphertext[] {
  const reader = new Reader('request', preset, requestBytes(preset, shape), bytes);
  return Array.from({ length: shape.ciphertexts }, () => reader.seeded(shape.level, 1));
}

export const encodeReply = (preset: Preset, shape: Shape, reply: Ciphertext[]): Uint8Array<ArrayBuffer> =>
  write(
    'reply',
    preset,
    replyBytes(preset, shape),
    reply.flatMap(({ body, mask }) => [body, mask]),
  );

export function decodeReply(preset: Preset, shape: Shape, bytes: Uint8Array): Ciphertext[] {
  const reader = new Reader('reply', preset, replyBytes(preset, shape), bytes);
  return Array.from({ length: shape.ciphertexts }, () => ({
    body: reader.polynomial(shape.level),
    mask: reader.polynomial(shape.level),
  }));
}

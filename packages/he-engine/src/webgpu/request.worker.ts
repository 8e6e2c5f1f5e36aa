// Unpacking a request and expanding its seeds is most of the host's work for a block, so threads share it.
import { type Ciphertext, decodeRequest, type Polynomial, type Preset, type Shape } from '@sotto/he-codec';
import { attempt, type Outcome } from '../outcome.ts';
import { type Address, Ring } from '../simd/ring.ts';

export interface RequestTask {
  preset: Preset;
  shape: Shape;
  message: Uint8Array;
}

const rings = new Map<string, { ring: Ring; start: Address }>();

function expandMask(preset: Preset, level: number, seed: Uint8Array): Polynomial {
  const limbBytes = 4 * preset.degree;
  const { ring, start } = rings.getOrInsertComputed(preset.name, () => {
    const ring = new Ring(preset);
    return { ring, start: ring.reserve(preset.primes.length * limbBytes) };
  });
  const limbs = Array.from({ length: level }, (_, prime) => start + prime * limbBytes);
  ring.expandSeed(seed, limbs);
  return new Uint32Array(ring.view(start, level * preset.degree));
}

export const expandRequest = ({ preset, shape, message }: RequestTask): Outcome<Ciphertext[]> =>
  attempt(() =>
    decodeRequest(preset, shape, message).map(({ body, seeds }) => ({
      body,
      mask: expandMask(preset, shape.level, seeds[0]),
    })),
  );

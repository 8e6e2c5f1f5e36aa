// Expanding a request's seeds is most of the host's work for a block, so it is kept off the main thread.
import type { Polynomial, Preset } from '@sotto/he-codec';
import { type Address, Ring } from '../simd/ring.ts';

export interface MaskTask {
  preset: Preset;
  level: number;
  seeds: Uint8Array[];
}

const rings = new Map<string, { ring: Ring; start: Address }>();

export function expandMasks({ preset, level, seeds }: MaskTask): Polynomial[] {
  const limbBytes = 4 * preset.degree;
  let space = rings.get(preset.name);
  if (!space) {
    const ring = new Ring(preset);
    space = { ring, start: ring.reserve(preset.primes.length * limbBytes) };
    rings.set(preset.name, space);
  }
  const { ring, start } = space;
  const limbs = Array.from({ length: level }, (_, prime) => start + prime * limbBytes);
  return seeds.map((seed) => {
    ring.expandSeed(seed, limbs);
    return new Uint32Array(ring.view(start, level * preset.degree));
  });
}

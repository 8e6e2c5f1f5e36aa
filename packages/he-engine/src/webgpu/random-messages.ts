// Uniform residues. To an engine they are like any client's keys and blocks, and they need no secret key.
import { randomBytes, randomFillSync } from 'node:crypto';
import { type Plan, presetOf } from '@sotto/dpn-core';
import {
  digitGroups,
  encodeKeys,
  encodeRequest,
  keyLevel,
  keySteps,
  type Preset,
  SEED_BYTES,
  type SeededCiphertext,
} from '@sotto/he-codec';

function randomCiphertext({ degree, primes }: Preset, level: number, seeds: number): SeededCiphertext {
  return {
    body: randomFillSync(new Uint32Array(level * degree)).map(
      (word, i) => word % primes[Math.floor(i / degree)],
    ),
    seeds: Array.from({ length: seeds }, () => randomBytes(SEED_BYTES)),
  };
}

export function randomKeys(preset: Preset): Uint8Array {
  const keys = keySteps(preset).map((step) =>
    digitGroups(preset, keyLevel(preset, step)).map((group) =>
      randomCiphertext(preset, preset.primes.length, group.length),
    ),
  );
  return encodeKeys(preset, keys);
}

export function randomRequest(plan: Plan): Uint8Array {
  const preset = presetOf(plan);
  const { ciphertexts, level } = plan.input;
  const request = Array.from({ length: ciphertexts }, () => randomCiphertext(preset, level, 1));
  return encodeRequest(preset, plan.input, request);
}

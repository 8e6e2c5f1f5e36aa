import { digitGroups, keyLevel, keySteps, type Preset } from './presets.ts';

/** One limb of `degree` residues for each prime from the lowest up, in SEAL's NTT form. */
export type Polynomial = Uint32Array;

/** Decrypts as body + mask x secret. */
export interface Ciphertext {
  body: Polynomial;
  mask: Polynomial;
}

export const SEED_BYTES = 64;

/** A ciphertext whose mask is the sum of what its seeds expand to. */
export interface SeededCiphertext {
  body: Polynomial;
  seeds: Uint8Array[];
}

/** One component for each digit, over every prime. */
export type SwitchKey = SeededCiphertext[];

/** One key for each of the preset's `keySteps`. */
export type EvaluationKeys = SwitchKey[];

/**
 * Sums the components of SEAL's keys, one for each prime, into those that the wire carries.
 * Anyone who held SEAL's keys could do this, so the result is no less secure than they are.
 */
export function mergeKeys(preset: Preset, keys: EvaluationKeys): EvaluationKeys {
  return keySteps(preset).map((step, index) =>
    digitGroups(preset, keyLevel(preset, step)).map((group) =>
      group.map((prime) => keys[index][prime]).reduce((sum, component) => add(preset, sum, component)),
    ),
  );
}

function add({ primes, degree }: Preset, x: SeededCiphertext, y: SeededCiphertext): SeededCiphertext {
  const body = new Uint32Array(x.body.length);
  for (const [limb, prime] of primes.entries()) {
    for (let i = limb * degree; i < (limb + 1) * degree; i++) body[i] = (x.body[i] + y.body[i]) % prime;
  }
  return { body, seeds: [...x.seeds, ...y.seeds] };
}

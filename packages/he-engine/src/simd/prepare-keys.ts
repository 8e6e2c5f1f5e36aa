import {
  digitGroups,
  type EvaluationKeys,
  keySteps,
  type Preset,
  type SwitchKey,
  topLevel,
} from '@sotto/he-codec';
import { firstLimbOf, keyLayout, preparedKeyBytes } from '../program/key-layout.ts';
import { Ring } from './ring.ts';

/** A client's keys as `keyLayout` orders their limbs: centred, and times 2^32. Threads share the memory. */
export type PreparedKeys = Int32Array<SharedArrayBuffer>;

/** Expands the seeds of evaluation keys, once for all of a client's blocks. */
export class KeyPreparer {
  readonly #ring: Ring;
  readonly #zero: number;
  readonly #sum: number;
  readonly #masks: number[];

  constructor(preset: Preset) {
    this.#ring = new Ring(preset);
    const limb = (): number => this.#ring.reserve(4 * preset.degree);
    this.#zero = limb();
    this.#sum = limb();
    this.#masks = preset.primes.map(limb);
  }

  /** Takes keys as SEAL makes them or as the wire carries them, to the same result. It overwrites `into`. */
  prepare(keys: EvaluationKeys, into?: PreparedKeys): PreparedKeys {
    const ring = this.#ring;
    const { preset } = ring;
    const { degree, primes } = preset;
    const prepared = into?.fill(0) ?? new Int32Array(new SharedArrayBuffer(preparedKeyBytes(preset)));
    const { forms } = keyLayout(preset);

    for (const [index, step] of keySteps(preset).entries()) {
      for (const [component, group] of groupsOf(preset, keys[index]).entries()) {
        // Adds a polynomial to the digit that covers this component, in each form of the key.
        const add = (part: number, limbOf: (prime: number) => Int32Array | Uint32Array): void => {
          for (const form of forms.filter((candidate) => candidate.step === step)) {
            const digit = form.groups.findIndex((covered) => covered.includes(group[0]));
            if (digit < 0) continue;
            for (const prime of primes.keys()) {
              const start = (firstLimbOf(form, prime) + 2 * digit + part) * degree;
              const limb = limbOf(prime);
              for (let i = 0; i < degree; i++) prepared[start + i] += limb[i];
            }
          }
        };
        const { body, seeds } = keys[index][component];
        add(0, (prime) => body.subarray(prime * degree, (prime + 1) * degree));
        for (const seed of seeds) {
          ring.expandSeed(seed, this.#masks);
          add(1, (prime) => ring.view(this.#masks[prime]));
        }
      }
    }

    const sum = ring.view(this.#sum);
    for (const form of forms) {
      for (const [prime, q] of primes.entries()) {
        for (let limb = firstLimbOf(form, prime); limb < firstLimbOf(form, prime + 1); limb++) {
          sum.set(prepared.subarray(limb * degree, (limb + 1) * degree));
          ring.kernels.scaleDifference(
            this.#sum,
            this.#sum,
            this.#zero,
            degree,
            ring.primes[prime],
            ...ring.constant(2 ** 32 % q, q),
          );
          prepared.set(sum, limb * degree);
        }
      }
    }
    return prepared;
  }
}

const groupsOf = (preset: Preset, key: SwitchKey): number[][] =>
  digitGroups(preset, topLevel(preset) - (key.length === topLevel(preset) ? 0 : 1));

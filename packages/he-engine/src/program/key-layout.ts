import { digitGroups, keyLevel, keySteps, type Preset, topLevel } from '@sotto/he-codec';

/** A key as one level uses it. Below the top, a top-level key is used with its components merged. */
export interface KeyForm {
  step: number;
  level: number;
  groups: number[][];
  /** Its limbs are [prime][digit][body, mask], from this one on. */
  firstLimb: number;
}

export interface KeyLayout {
  forms: KeyForm[];
  limbCount: number;
}

export function keyLayout(preset: Preset): KeyLayout {
  const forms: KeyForm[] = [];
  let limbCount = 0;
  for (const step of keySteps(preset)) {
    for (let level = keyLevel(preset, step); level >= topLevel(preset) - 1; level--) {
      const groups = digitGroups(preset, level);
      forms.push({ step, level, groups, firstLimb: limbCount });
      limbCount += 2 * groups.length * preset.primes.length;
    }
  }
  return { forms, limbCount };
}

/** The limb of the first digit's body, modulo one prime. */
export const firstLimbOf = (form: KeyForm, prime: number): number =>
  form.firstLimb + 2 * form.groups.length * prime;

/** The memory that one client's prepared keys take. */
export const preparedKeyBytes = (preset: Preset): number => keyLayout(preset).limbCount * preset.degree * 4;

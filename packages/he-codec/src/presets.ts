/** CKKS parameters and the evaluation keys that go with them. Only the named ones below exist. */
export interface Preset {
  name: string;
  /** Names the preset on the wire. */
  id: number;
  degree: number;
  /** The ciphertext primes, lowest first, then the special prime. Each is under 2^28 and 1 mod 2 x degree. */
  primes: readonly number[];
  /** Rotations that work on a ciphertext with every prime. Their keys have one component for each prime. */
  topSteps: readonly number[];
  /** Rotations that work once the top prime is gone. Their keys are merged, and 3/7 of the size. */
  lowerSteps: readonly number[];
}

/**
 * The most bits of modulus, special prime included, for 128-bit classical security with a ternary secret:
 * "Security Guidelines for Implementing Homomorphic Encryption" (2024). SEAL's own limits are looser.
 */
export const MAX_MODULUS_BITS: Readonly<Record<number, number>> = { 8192: 214, 16384: 430 };

/** The steps that stand for the relinearisation key, and for the key that conjugates every slot. */
export const RELINEARIZE = 0;
export const CONJUGATE = -1;

const RING_8192 = {
  degree: 8192,
  primes: [16760833, 268042241, 268091393, 268189697, 268238849, 268271617, 268369921, 4079617],
};

export const PRESETS: readonly Preset[] = [
  { name: 'ckks-8192', id: 1, ...RING_8192, topSteps: [1, 8], lowerSteps: [16, 24, 32, 128] },
  {
    // The last five layers each drop two primes, about 41 bits, which makes them precise. Five more drop one.
    name: 'ckks-16384',
    id: 2,
    degree: 16384,
    primes: [
      267059201, 557057, 3604481, 786433, 2752513, 1146881, 2654209, 1179649, 2424833, 1376257, 1769473,
      267550721, 267943937, 268042241, 268238849, 268271617, 268369921,
    ],
    topSteps: [1, 8],
    lowerSteps: [],
  },
  // Layers compute their outputs in pairs, which is faster and less precise.
  { name: 'ckks-8192-paired', id: 3, ...RING_8192, topSteps: [1, 16, CONJUGATE], lowerSteps: [32, 128] },
];

export function presetNamed(name: string): Preset {
  const preset = PRESETS.find((candidate) => candidate.name === name);
  if (!preset) throw new Error('The model asks for encryption parameters that are not built in.');
  return preset;
}

export const slotCount = (preset: Preset): number => preset.degree / 2;

/** How many primes a ciphertext can have. The special prime has this index. */
export const topLevel = (preset: Preset): number => preset.primes.length - 1;

export const bitLength = (prime: number): number => 32 - Math.clz32(prime);

/** The exponent g of the automorphism X -> X^g that moves slot i + step to slot i. */
export function galoisElement(preset: Preset, step: number): number {
  if (step === CONJUGATE) return 2 * preset.degree - 1;
  let element = 1;
  for (let i = 0; i < step; i++) element = (element * 3) % (2 * preset.degree);
  return element;
}

export const canConjugate = (preset: Preset): boolean => preset.topSteps.includes(CONJUGATE);

/** The keys of a preset, in their order on the wire. */
export const keySteps = (preset: Preset): number[] => [RELINEARIZE, ...preset.topSteps, ...preset.lowerSteps];

/** The primes that each digit of a key switch covers: one each at the top level, and pairs below it. */
export function digitGroups(preset: Preset, level: number): number[][] {
  const size = level === topLevel(preset) ? 1 : 2;
  const primes = Array.from({ length: level }, (_, index) => index);
  return primes.filter((first) => first % size === 0).map((first) => primes.slice(first, first + size));
}

/** The highest level at which a key works, which sets its components. */
export const keyLevel = (preset: Preset, step: number): number =>
  topLevel(preset) - (preset.topSteps.includes(step) ? 0 : 1);

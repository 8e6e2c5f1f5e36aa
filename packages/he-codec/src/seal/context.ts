import initialize, { type MainModule, type ParmsIdType, type SEALContext } from 'node-seal';
import { bitLength, MAX_MODULUS_BITS, type Preset, topLevel } from '../presets.ts';

/** SEAL, set up for one preset. It holds no key. */
export interface Seal {
  library: MainModule;
  preset: Preset;
  context: SEALContext;
  /** SEAL's name for the parameters with that many primes. Keys have one more than the highest level. */
  parmsId(level: number): ParmsIdType;
}

/**
 * SEAL for ciphertexts at one level, or at all of them. It builds tables for each prime of each level, which
 * takes most of a second in all, so a client asks only for the level that it needs.
 */
export type SealAt = (level: number | 'all') => Seal;

let loading: Promise<MainModule> | undefined;
const contexts = new Map<string, Seal>();

export async function loadSeal(preset: Preset): Promise<SealAt> {
  const bits = preset.primes.reduce((sum, prime) => sum + bitLength(prime), 0);
  if (!(bits <= MAX_MODULUS_BITS[preset.degree]))
    throw new Error(`The preset ${preset.name} is below 128-bit security.`);
  // Without `locateFile`, node-seal finds its WebAssembly in the way that bundlers follow.
  loading ??= initialize({ locateFile: undefined });
  const library = await loading;
  return (level) => {
    const name = `${preset.name} ${level}`;
    const seal =
      contexts.get(name) ??
      createContext(library, preset, level === 'all' ? topLevel(preset) : level, level === 'all');
    contexts.set(name, seal);
    return seal;
  };
}

/** SEAL takes the last prime for the special one, so below the top the next prime stands in for it. */
function createContext(library: MainModule, preset: Preset, level: number, hasLowerLevels: boolean): Seal {
  using parameters = new library.EncryptionParameters(library.SchemeType.ckks);
  using primes = new library.VectorModulus();
  for (const prime of preset.primes.slice(0, level + 1)) {
    using modulus = new library.Modulus(BigInt(prime));
    primes.push_back(modulus);
  }
  parameters.setPolyModulusDegree(preset.degree);
  parameters.setCoeffModulus(primes);
  const context = new library.SEALContext(parameters, hasLowerLevels, library.SecLevelType.tc128);
  if (!context.parametersSet()) throw new Error(`SEAL refuses the preset ${preset.name}.`);

  const ids: ParmsIdType[] = [];
  let data = context.keyContextData();
  ids[level + 1] = data.parmsId();
  // Past the end of the chain node-seal returns no null, so the levels are counted.
  for (let count = level; count >= (hasLowerLevels ? 1 : level); count--) {
    data = data.nextContextData();
    ids[count] = data.parmsId();
  }
  return { library, preset, context, parmsId: (count) => ids[count] };
}

import initialize, { type MainModule, type ParmsIdType, type SEALContext } from 'node-seal';
import { bitLength, MAX_MODULUS_BITS, type Preset, topLevel } from '../presets.ts';

/** SEAL, set up for one preset. It holds no key. */
export interface Seal {
  library: MainModule;
  preset: Preset;
  context: SEALContext;
  /** SEAL's name for the parameters with that many primes; all of them for keys. */
  parmsId(level: number): ParmsIdType;
}

let loading: Promise<MainModule> | undefined;
const contexts = new Map<string, Seal>();

export async function loadSeal(preset: Preset): Promise<Seal> {
  // Without `locateFile`, node-seal finds its WebAssembly in the way that bundlers follow.
  loading ??= initialize({ locateFile: undefined });
  const library = await loading;
  const seal = contexts.get(preset.name) ?? createContext(library, preset);
  contexts.set(preset.name, seal);
  return seal;
}

function createContext(library: MainModule, preset: Preset): Seal {
  const bits = preset.primes.reduce((sum, prime) => sum + bitLength(prime), 0);
  if (!(bits <= MAX_MODULUS_BITS[preset.degree]))
    throw new Error(`The preset ${preset.name} is below 128-bit security.`);

  using parameters = new library.EncryptionParameters(library.SchemeType.ckks);
  using primes = new library.VectorModulus();
  for (const prime of preset.primes) {
    using modulus = new library.Modulus(BigInt(prime));
    primes.push_back(modulus);
  }
  parameters.setPolyModulusDegree(preset.degree);
  parameters.setCoeffModulus(primes);
  const context = new library.SEALContext(parameters, true, library.SecLevelType.tc128);
  if (!context.parametersSet()) throw new Error(`SEAL refuses the preset ${preset.name}.`);

  const ids: ParmsIdType[] = [];
  let data = context.keyContextData();
  for (let level = topLevel(preset) + 1; level >= 1; level--) {
    ids[level] = data.parmsId();
    if (level > 1) data = data.nextContextData();
  }
  return { library, preset, context, parmsId: (level) => ids[level] };
}

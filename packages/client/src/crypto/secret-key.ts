import { type Plan, packBlock, unpackBlock } from '@sotto/dpn-core';
import {
  type Ciphertext,
  CONJUGATE,
  type EvaluationKeys,
  keySteps,
  type Polynomial,
  type Preset,
  RELINEARIZE,
  type SeededCiphertext,
  topLevel,
} from '@sotto/he-codec';
import {
  ciphertextToSeal,
  keyFromSeal,
  loadSeal,
  type Seal,
  type SealAt,
  secretFromSeal,
  secretToSeal,
  seededFromSeal,
} from '@sotto/he-codec/seal';
import type { CKKSEncoder, Decryptor, Encryptor, KeyGenerator } from 'node-seal';
import { SottoError } from '../errors.ts';

// WebKit lacks this symbol. A bundler's `using` falls back on the same name, and node-seal reads it as it loads.
(Symbol as { dispose: symbol }).dispose ??= Symbol.for('Symbol.dispose');

/** SEAL's objects for the key at one level. */
interface Tools {
  seal: Seal;
  generator: KeyGenerator;
  encoder: CKKSEncoder;
  encryptor: Encryptor;
  decryptor: Decryptor;
}

/**
 * The only holder of a secret key. SEAL draws the key, and fresh randomness for each ciphertext, from a
 * generator that it seeds with `crypto.getRandomValues`.
 */
export class SecretKey implements Disposable {
  readonly #preset: Preset;
  readonly #sealAt: SealAt;
  readonly #secret: Polynomial;
  readonly #tools = new Map<number, Tools>();
  #isWiped = false;

  /** A fresh key, or the one that `save` returned. */
  static async create(preset: Preset, saved?: Uint8Array): Promise<SecretKey> {
    const sealAt = await loadSeal(preset);
    return new SecretKey(preset, sealAt, saved ? restore(preset, saved) : generate(sealAt(topLevel(preset))));
  }

  private constructor(preset: Preset, sealAt: SealAt, secret: Polynomial) {
    this.#preset = preset;
    this.#sealAt = sealAt;
    this.#secret = secret;
  }

  /** The key's residues over every prime, as little-endian 32-bit words. */
  save(): Uint8Array {
    return new Uint8Array(this.#secret.slice().buffer);
  }

  /** Unmerged. Each call draws new randomness. */
  evaluationKeys(): EvaluationKeys {
    const { seal, generator } = this.#at(topLevel(this.#preset));
    return keySteps(this.#preset).map((step) => {
      // To SEAL, step 0 is the conjugation.
      using key =
        step === RELINEARIZE
          ? generator.createRelinKeysSerializable()
          : generator.createGaloisKeysSerializableWithSteps(Int32Array.of(step === CONJUGATE ? 0 : step));
      return keyFromSeal(seal, key);
    });
  }

  /** A block of frames x input channels. */
  encrypt(plan: Plan, block: ArrayLike<number>): SeededCiphertext[] {
    const { seal, encoder, encryptor } = this.#at(plan.input.level);
    return packBlock(plan, block).map((slots) => {
      using plain = new seal.library.Plaintext();
      encoder.encode(slots, plan.input.scale, plain);
      using encrypted = encryptor.encryptSymmetricSerializable(plain);
      return seededFromSeal(seal, encrypted);
    });
  }

  /** The valid frames x output channels. With the reply, these numbers give the key away: never pass them on. */
  decrypt(plan: Plan, reply: Ciphertext[]): Float32Array {
    const { seal, encoder, decryptor } = this.#at(plan.output.level);
    const slots = reply.map((ciphertext): Float64Array => {
      using encrypted = ciphertextToSeal(seal, ciphertext, plan.output.scale);
      using plain = new seal.library.Plaintext();
      decryptor.decrypt(encrypted, plain);
      return encoder.decodeFloat64(plain);
    });
    return unpackBlock(plan, slots);
  }

  [Symbol.dispose](): void {
    for (const { generator, encoder, encryptor, decryptor } of this.#tools.values())
      for (const tool of [decryptor, encryptor, encoder, generator]) tool.delete();
    this.#tools.clear();
    this.#secret.fill(0);
    this.#isWiped = true;
  }

  #at(level: number): Tools {
    if (this.#isWiped) throw new SottoError('internal', 'The key has been wiped, and would hide nothing.');
    const known = this.#tools.get(level);
    if (known) return known;
    const seal = this.#sealAt(level);
    const { library, context } = seal;
    using secret = secretToSeal(seal, this.#secret.subarray(0, (level + 1) * this.#preset.degree));
    const generator = new library.KeyGenerator(context, secret);
    using unused = generator.createPublicKey(); // node-seal's encryptor cannot be made without one.
    const tools = {
      seal,
      generator,
      encoder: new library.CKKSEncoder(context),
      encryptor: new library.Encryptor(context, unused, secret),
      decryptor: new library.Decryptor(context, secret),
    };
    this.#tools.set(level, tools);
    return tools;
  }
}

function generate(seal: Seal): Polynomial {
  using generator = new seal.library.KeyGenerator(seal.context);
  using secret = generator.secretKey();
  return secretFromSeal(seal, secret);
}

/**
 * SEAL takes any residues for a secret, even zeros, which hide nothing. In NTT form, residues i and N - 1 - i
 * belong to inverse roots, so their products sum to N / 2 times the squared norm, modulo every prime.
 * A ternary secret's squared norm is near 2N / 3, over 30 standard deviations above N / 2.
 */
function hasTernaryNorm({ degree, primes }: Preset, secret: Polynomial): boolean {
  const half = degree / 2;
  const sums = primes.map((prime, index) => {
    const limb = secret.subarray(index * degree, (index + 1) * degree);
    let sum = 0n;
    for (let i = 0; i < half; i++) sum += BigInt(limb[i]) * BigInt(limb[degree - 1 - i]);
    return Number(sum % BigInt(prime));
  });
  for (let norm = half; norm <= degree; norm++)
    if (primes.every((prime, index) => (half * norm) % prime === sums[index])) return true;
  return false;
}

function restore(preset: Preset, saved: Uint8Array): Polynomial {
  const { degree, primes } = preset;
  const secret =
    saved.length === 4 * degree * primes.length ? new Uint32Array(new Uint8Array(saved).buffer) : undefined;
  if (
    secret?.every((residue, i) => residue < primes[Math.floor(i / degree)]) &&
    hasTernaryNorm(preset, secret)
  )
    return secret;
  throw new SottoError(
    'bad-input',
    'The saved keys are damaged, or belong to another model. Start with fresh keys.',
  );
}

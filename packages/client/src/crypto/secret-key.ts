import { type Plan, packBlock, unpackBlock } from '@sotto/dpn-core';
import {
  type Ciphertext,
  type EvaluationKeys,
  keySteps,
  type Preset,
  RELINEARIZE,
  type SeededCiphertext,
} from '@sotto/he-codec';
import { ciphertextToSeal, keyFromSeal, loadSeal, type Seal, seededFromSeal } from '@sotto/he-codec/seal';
import type { CKKSEncoder, Decryptor, Encryptor, KeyGenerator } from 'node-seal';
import { SottoError } from '../errors.ts';

/**
 * The only holder of a secret key. SEAL draws the key, and fresh randomness for each ciphertext, from a
 * generator that it seeds with `crypto.getRandomValues`.
 */
export class SecretKey implements Disposable {
  readonly #seal: Seal;
  readonly #owned = new DisposableStack();
  readonly #generator: KeyGenerator;
  readonly #encoder: CKKSEncoder;
  readonly #encryptor: Encryptor;
  readonly #decryptor: Decryptor;

  /** A fresh key, or the one that `save` returned. */
  static async create(preset: Preset, saved?: Uint8Array): Promise<SecretKey> {
    return new SecretKey(await loadSeal(preset), saved);
  }

  private constructor(seal: Seal, saved?: Uint8Array) {
    const { library, context } = seal;
    this.#seal = seal;
    this.#generator = this.#owned.use(saved ? restore(seal, saved) : new library.KeyGenerator(context));
    using secret = this.#generator.secretKey();
    using unused = this.#generator.createPublicKey(); // node-seal's encryptor cannot be made without one.
    this.#encoder = this.#owned.use(new library.CKKSEncoder(context));
    this.#encryptor = this.#owned.use(new library.Encryptor(context, unused, secret));
    this.#decryptor = this.#owned.use(new library.Decryptor(context, secret));
  }

  /** The key's residues and nothing else, so that restoring never hands SEAL a header from outside. */
  save(): Uint8Array {
    using secret = this.#generator.secretKey();
    return secret.saveToArray(this.#seal.library.ComprModeType.none).slice(-secretBytes(this.#seal.preset));
  }

  /** Unmerged. Each call draws new randomness. */
  evaluationKeys(): EvaluationKeys {
    return keySteps(this.#seal.preset).map((step) => {
      using key =
        step === RELINEARIZE
          ? this.#generator.createRelinKeysSerializable()
          : this.#generator.createGaloisKeysSerializableWithSteps(Int32Array.of(step));
      return keyFromSeal(this.#seal, key);
    });
  }

  /** A block of frames x input channels. */
  encrypt(plan: Plan, block: ArrayLike<number>): SeededCiphertext[] {
    const { library, context, parmsId } = this.#seal;
    using evaluator = new library.Evaluator(context);
    return packBlock(plan, block).map((slots) => {
      using plain = new library.Plaintext();
      this.#encoder.encode(slots, plan.input.scale, plain);
      evaluator.plainModSwitchToInplace(plain, parmsId(plan.input.level));
      using encrypted = this.#encryptor.encryptSymmetricSerializable(plain);
      return seededFromSeal(this.#seal, encrypted);
    });
  }

  /** The valid frames x output channels. With the reply, these numbers give the key away: never pass them on. */
  decrypt(plan: Plan, reply: Ciphertext[]): Float32Array {
    const slots = reply.map((ciphertext): Float64Array => {
      using encrypted = ciphertextToSeal(this.#seal, ciphertext, plan.output.scale);
      using plain = new this.#seal.library.Plaintext();
      this.#decryptor.decrypt(encrypted, plain);
      return this.#encoder.decodeFloat64(plain);
    });
    return unpackBlock(plan, slots);
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }
}

const secretBytes = (preset: Preset): number => 8 * preset.degree * preset.primes.length;

function restore({ library, context, preset }: Seal, saved: Uint8Array): KeyGenerator {
  using template = new library.KeyGenerator(context);
  using secret = template.secretKey();
  const bytes: Uint8Array = secret.saveToArray(library.ComprModeType.none);
  try {
    if (saved.length !== secretBytes(preset)) throw new RangeError('wrong size');
    bytes.set(saved, bytes.length - saved.length);
    secret.loadFromArray(context, bytes);
  } catch {
    throw new SottoError(
      'bad-input',
      'The saved keys are damaged, or belong to another model. Start with fresh keys.',
    );
  }
  return new library.KeyGenerator(context, secret);
}

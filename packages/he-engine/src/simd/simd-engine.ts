import { type Plan, presetOf } from '@sotto/dpn-core';
import { type Ciphertext, galoisElement, type Polynomial, type SeededCiphertext } from '@sotto/he-codec';
import { automorphismSources, multiplyMod, uncentre } from '../modular.ts';
import { allocate } from '../program/allocate.ts';
import { keyLayout } from '../program/key-layout.ts';
import { lower } from '../program/lower.ts';
import type { Instruction, Limb, Program } from '../program/program.ts';
import { weightEncoder, writeBlend } from './encode-weights.ts';
import type { PreparedKeys } from './prepare-keys.ts';
import { type Address, Ring } from './ring.ts';

/** Runs one plan on the calling thread. All of its memory is laid out beforehand. */
export class SimdEngine {
  readonly program: Program;
  /** One for each of the program's instructions. */
  readonly calls: (() => void)[];
  readonly #ring: Ring;
  readonly #period: number;
  readonly #address: (limb: Limb) => Address;
  readonly #keys: Address;
  readonly #encode: ReturnType<typeof weightEncoder>;
  readonly #moves = new Map<number, Address>();

  constructor(plan: Plan, weights: Int32Array) {
    const ring = new Ring(presetOf(plan));
    this.#ring = ring;
    this.#period = plan.period;
    this.program = lower(plan);
    const { places, count } = allocate(
      this.program,
      this.program.instructions.map((instruction) => [instruction]),
    );
    const limbs = ring.reserve(count * ring.limbStride);
    this.#address = (limb) => limbs + places[limb] * ring.limbStride;
    this.#keys = ring.reserve(keyLayout(ring.preset).limbCount * ring.limbStride);
    this.#encode = weightEncoder(ring, weights, plan.period);
    this.calls = this.program.instructions.map((instruction) => this.#bind(instruction));
    for (const { limb, blend } of this.program.biases)
      writeBlend(blend, weights, plan.period, ring.view(this.#address(limb)));
  }

  run(keys: PreparedKeys, request: SeededCiphertext[]): Ciphertext[] {
    const ring = this.#ring;
    const { degree } = ring.preset;
    const limbOf = <T extends Int32Array | Uint32Array>(array: T, index: number): T =>
      array.subarray(index * degree, (index + 1) * degree) as T;
    for (let limb = 0; limb < keys.length / degree; limb++)
      ring.view(this.#keys + limb * ring.limbStride).set(limbOf(keys, limb));
    for (const [i, { body, mask }] of this.program.inputs.entries()) {
      for (const [prime, limb] of body.entries())
        ring.view(this.#address(limb)).set(limbOf(request[i].body, prime));
      ring.expandSeed(request[i].seeds[0], mask.map(this.#address));
    }
    for (const call of this.calls) call();
    const read = (limbs: Limb[]): Polynomial =>
      uncentre(
        limbs.map((limb) => ring.view(this.#address(limb))),
        ring.preset.primes,
      );
    return this.program.outputs.map(({ body, mask }) => ({ body: read(body), mask: read(mask) }));
  }

  #bind(instruction: Instruction): () => void {
    const ring = this.#ring;
    const { kernels, limbStride } = ring;
    const n = ring.preset.degree;
    const q = ring.preset.primes[instruction.prime];
    const prime = ring.primes[instruction.prime];
    const limbs = [...instruction.outputs, ...instruction.inputs].map(this.#address);
    const [to, x, y] = limbs;
    switch (instruction.op) {
      case 'forward':
      case 'inverse':
        return kernels[instruction.op].bind(
          null,
          to,
          x,
          n,
          prime,
          ring.roots(instruction.op, instruction.prime),
        );
      case 'scaleDifference':
      case 'addScaled':
        return kernels[instruction.op].bind(
          null,
          to,
          x,
          y,
          n,
          prime,
          ...ring.constant(instruction.factor, q),
        );
      case 'multiply':
        return kernels.multiply.bind(
          null,
          to,
          x,
          y,
          n,
          prime,
          ...ring.constant(multiplyMod(instruction.factor, 2 ** 32 % q, q), q),
        );
      case 'switchKey': {
        const key = this.#keys + instruction.key * limbStride;
        return kernels.switchKey.bind(
          null,
          ring.store(limbs),
          limbs.length - 5,
          key,
          limbStride,
          this.#movesFor(instruction.step),
          n,
          prime,
        );
      }
      case 'matrix': {
        const [rows, depth] = [instruction.outputs.length / 2, instruction.inputs.length / 2];
        const { runs, residues } = this.#encode(instruction);
        const weights = ring.store(residues);
        const scratch = ring.reserve(160 * depth + (64 + 12 * depth) * (rows + 1));
        return kernels.multiplyMatrix.bind(
          null,
          ring.store(limbs),
          rows,
          depth,
          weights,
          this.#period,
          n,
          prime,
          scratch,
          runs,
        );
      }
    }
  }

  #movesFor(step: number): Address {
    return this.#moves.getOrInsertComputed(step, () => storeMoves(this.#ring, step));
  }
}

/** For each group of four residues: the byte offset of the group that it comes from, and its lane pattern. */
export function storeMoves(ring: Ring, step: number): Address {
  const sources = automorphismSources(galoisElement(ring.preset, step), ring.preset.degree);
  const patterns = new Map<string, Address>();
  const moves: number[] = [];
  for (let i = 0; i < sources.length; i += 4) {
    const lanes = Array.from(sources.subarray(i, i + 4), (source) => 0x03020100 + 0x04040404 * (source & 3));
    const pattern = patterns.get(lanes.join()) ?? ring.store(lanes);
    patterns.set(lanes.join(), pattern);
    moves.push(4 * (sources[i] & ~3), pattern);
  }
  return ring.store(moves);
}

import { type Preset, SEED_BYTES } from '@sotto/he-codec';
import { invertMod, multiplyMod, powerMod, shoupPair, smallestRoot, twiddles } from '../modular.ts';
import { compileKernels } from './compile-kernels.ts';

/** A byte offset in the kernels' memory. */
export type Address = number;

type Transform = (to: Address, from: Address, n: number, prime: Address, roots: Address) => void;
type Pointwise = (
  to: Address,
  x: Address,
  y: Address,
  n: number,
  prime: Address,
  w: number,
  ratio: number,
) => void;

/** The exports of assembly/ring, where each one's ranges are given. */
interface Kernels {
  memory: WebAssembly.Memory;
  isWide(): number;
  heapBase(): Address;
  forward: Transform;
  inverse: Transform;
  scaleDifference: Pointwise;
  addScaled: Pointwise;
  multiply: Pointwise;
  switchKey(
    limbs: Address,
    digits: number,
    key: Address,
    stride: number,
    moves: Address,
    n: number,
    prime: Address,
  ): void;
  multiplyMatrix(
    limbs: Address,
    rows: number,
    depth: number,
    weights: Address,
    period: number,
    n: number,
    prime: Address,
    scratch: Address,
    runs: number,
  ): void;
  expandSeed(to: Address, seed: Address, buffers: number): void;
  sampleResidues(to: Address, words: Address, n: number, q: number, spare: Address): Address;
}

const MODULE = compileKernels();
const PAGE_BYTES = 65_536;
const LINE_BYTES = 64;
const SEED_BUFFER_BYTES = 4096;

/** Where a twiddle is stored. The last two stages take eight vectors at a time, the even ones before the odd. */
function placeOfRoot(i: number, size: number): number {
  const lane = (vector: number): number => ((vector & 1) << 2) | ((vector & 7) >> 1);
  if (i < size / 4) return i;
  return i < size / 2 ? (i & ~7) | lane(i) : (i & ~15) | ((i & 1) << 3) | lane(i >> 1);
}

/** One instance of the kernels, with a preset's tables. Its memory is only ever added to. */
export class Ring {
  readonly preset: Preset;
  readonly kernels: Kernels;
  /** A line more than a limb needs, so that limbs read side by side fall into different cache sets. */
  readonly limbStride: number;
  /** Each prime's constants. */
  readonly primes: Address[];
  readonly #roots: number[];
  readonly #tables = new Map<string, Address>();
  readonly #seed: Address;
  readonly #seedWords: Address;
  #free: Address;

  constructor(preset: Preset, module = MODULE) {
    this.preset = preset;
    this.kernels = new WebAssembly.Instance(module).exports as unknown as Kernels;
    this.#free = this.kernels.heapBase();
    this.limbStride = 4 * preset.degree + LINE_BYTES;
    this.#roots = preset.primes.map((q) => smallestRoot(preset.degree, q));
    this.primes = preset.primes.map((q) =>
      this.store([q, 2 ** 28 - (2 ** 28 % q), ...new Int32Array(Float64Array.of(-q, 1 / q).buffer)]),
    );
    this.#seed = this.reserve(SEED_BYTES);
    this.#seedWords = this.reserve(8 * preset.degree * preset.primes.length + SEED_BUFFER_BYTES);
  }

  /** Zeroed memory. It detaches earlier views. */
  reserve(bytes: number): Address {
    const start = Math.ceil(this.#free / LINE_BYTES) * LINE_BYTES;
    this.#free = start + bytes;
    const { memory } = this.kernels;
    const size = memory.buffer.byteLength;
    // Growing is slow, and pages that are never touched cost nothing.
    if (this.#free > size) memory.grow(Math.ceil((this.#free - size) / PAGE_BYTES) + 128);
    return start;
  }

  store(values: ArrayLike<number>): Address {
    const address = this.reserve(4 * values.length);
    this.view(address, values.length).set(values);
    return address;
  }

  view(address: Address, length = this.preset.degree): Int32Array {
    return new Int32Array(this.kernels.memory.buffer, address, length);
  }

  /** A factor as the kernels take it. For the wide ones, its Shoup ratio is two signed halves, swapped. */
  constant(factor: number, q: number): [w: number, ratio: number] {
    const [w, ratio] = shoupPair(factor, q);
    if (!this.kernels.isWide()) return [w, ratio];
    const high = Math.floor(ratio / 2 ** 16 + 0.5);
    // A high half of 2^15 reads as -2^15, which takes 2^32 from the ratio, and so q from w.
    return [high === 2 ** 15 ? w - q : w, (ratio << 16) | (high & 0xffff)];
  }

  /** The twiddles for a transform of `size` points, laid out as assembly/ring/ntt.ts reads them. */
  roots(direction: 'forward' | 'inverse', prime: number, size = this.preset.degree): Address {
    const name = `${direction} ${prime} ${size}`;
    const known = this.#tables.get(name);
    if (known !== undefined) return known;

    const q = this.preset.primes[prime];
    const root = powerMod(this.#roots[prime], this.preset.degree / size, q);
    const powers = twiddles(direction === 'forward' ? root : invertMod(root, q), size, q);
    if (direction === 'inverse')
      for (const i of [0, 1]) powers[i] = multiplyMod(powers[i], invertMod(size, q), q);
    const table = new Int32Array(2 * size);
    for (let i = 0; i < size; i++) {
      const place = placeOfRoot(i, size);
      [table[place], table[size + place]] = this.constant(powers[i], q);
    }
    const address = this.store(table);
    this.#tables.set(name, address);
    return address;
  }

  /** Writes the mask that SEAL draws from a seed, to one limb for each prime from the lowest up. */
  expandSeed(seed: Uint8Array, limbs: Address[]): void {
    const { degree, primes } = this.preset;
    const bytes = 8 * degree * limbs.length;
    new Uint8Array(this.kernels.memory.buffer).set(seed, this.#seed);
    // One word in 2^36 is refused, so one more buffer is ample.
    this.kernels.expandSeed(this.#seedWords, this.#seed, bytes / SEED_BUFFER_BYTES + 1);
    let spare = this.#seedWords + bytes;
    for (const [prime, limb] of limbs.entries()) {
      spare = this.kernels.sampleResidues(
        limb,
        this.#seedWords + 8 * degree * prime,
        degree,
        primes[prime],
        spare,
      );
    }
  }
}

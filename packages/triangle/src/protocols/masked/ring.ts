import { wasm } from '../../../generated/ring.ts';
import type { Group, Words } from './words.ts';

type Kernel = Record<'matrix' | 'multiply' | 'add' | 'shift' | 'planes', (...args: number[]) => void>;

const PAGE_BYTES = 65536;

/** Whole numbers modulo 2^bits, an array at a time. `bits` is a power of two, from 64. */
export class Ring implements Group {
  readonly bits: number;
  /** The words in one element. */
  readonly limbs: number;
  readonly #kernel: Kernel & { memory: WebAssembly.Memory; heapBase(): number };
  readonly #planeOrder: Words;

  static async create(bits: number): Promise<Ring> {
    return new Ring(bits, (await WebAssembly.instantiate(wasm)).instance);
  }

  private constructor(bits: number, instance: WebAssembly.Instance) {
    this.bits = bits;
    this.limbs = bits / 32;
    this.#kernel = instance.exports as never;
    const reversed = (bit: number): number =>
      Number.parseInt([...bit.toString(2).padStart(Math.log2(bits), '0')].reverse().join(''), 2);
    this.#planeOrder = Uint32Array.from({ length: bits }, (_, bit) => reversed(bit));
  }

  add(a: Words, b: Words): Words {
    return this.#run('add', a.length, [a, b], a.byteLength, 0);
  }

  subtract(a: Words, b: Words): Words {
    return this.#run('add', a.length, [a, b], a.byteLength, 1);
  }

  multiply(a: Words, b: Words): Words {
    return this.#run('multiply', a.length, [a, b], a.byteLength);
  }

  /** Each element times 2^by, rounded down. */
  shift(a: Words, by: number): Words {
    return this.#run('shift', a.length, [a], a.byteLength, by);
  }

  /** `weights` has a line for each output. `values` and the result have a line of `rows` for each wire. */
  matrix(weights: Words, values: Words, rows: number): Words {
    const inputs = values.length / this.limbs / rows;
    const outputs = weights.length / this.limbs / inputs;
    return this.#run('matrix', outputs * rows * this.limbs, [weights, values], outputs, inputs, rows);
  }

  /**
   * One plane for each bit of an element, holding that bit of every element. In this bit-reversed order the
   * second half holds the upper bit of each adjacent pair, and so again after each halving.
   */
  planes(a: Words): Words {
    return this.#run('planes', a.length, [a, this.#planeOrder], a.length / this.limbs);
  }

  /** Packed bits as elements that are 0 or 1. */
  fromBits(bits: Words): Words {
    const out = new Uint32Array(bits.length * 32 * this.limbs);
    for (let i = 0; i < bits.length * 32; i++) out[i * this.limbs] = (bits[i >> 5] >>> (i & 31)) & 1;
    return out;
  }

  encode(values: readonly bigint[]): Words {
    const stride = this.limbs / 2;
    const out = new BigUint64Array(values.length * stride);
    for (let i = 0; i < values.length; i++) {
      for (let k = 0, rest = values[i]; k < stride; k++, rest >>= 64n) out[i * stride + k] = rest;
    }
    return new Uint32Array(out.buffer);
  }

  decode(words: Words): bigint[] {
    const stride = this.limbs / 2;
    const parts = new BigUint64Array(words.slice().buffer);
    return Array.from({ length: parts.length / stride }, (_, i) => {
      let value = 0n;
      for (let k = stride - 1; k >= 0; k--) value = (value << 64n) | parts[i * stride + k];
      return value;
    });
  }

  /** Calls name(zeroed result, ...arrays, element bytes, ...rest) on copies in the kernel's memory. */
  #run(name: keyof Kernel, length: number, arrays: Words[], ...rest: number[]): Words {
    const { memory } = this.#kernel;
    const start = this.#kernel.heapBase() / 4;
    const end = arrays.reduce((total, array) => total + array.length, start + length);
    const lacking = end * 4 - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
    const heap = new Uint32Array(memory.buffer).fill(0, start, start + length);
    let at = start + length;
    const addresses = arrays.map((array) => {
      heap.set(array, at);
      at += array.length;
      return (at - array.length) * 4;
    });
    this.#kernel[name](start * 4, ...addresses, this.limbs * 4, ...rest);
    return heap.slice(start, start + length);
  }
}

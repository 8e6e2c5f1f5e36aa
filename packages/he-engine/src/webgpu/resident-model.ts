import { addAbortListener } from 'node:events';
import { presetOf } from '@sotto/dpn-core';
import type { Ciphertext, Polynomial, Preset } from '@sotto/he-codec';
import type { Model } from '../engine.ts';
import { uncentre } from '../modular.ts';
import { preparedKeyBytes } from '../program/key-layout.ts';
import { lower } from '../program/lower.ts';
import { type Limb, limbsOf, type Pair } from '../program/program.ts';
import { writeBlend } from '../simd/encode-weights.ts';
import { assemble, type Dispatch } from './assemble.ts';
import { USAGE, upload } from './device.ts';
import type { Kernels } from './kernels.ts';

export interface Block {
  keys: GPUBuffer;
  request: Ciphertext[];
}

const MAP_READ = 1;
/** WebGPU's alignment for a dynamic offset. */
const UNIFORM_BYTES = 256;

/** A model on a device, with working memory for a batch of blocks. */
export class ResidentModel {
  /** The most blocks in one batch. */
  readonly capacity: number;
  readonly #device: GPUDevice;
  readonly #kernels: Kernels;
  readonly #preset: Preset;
  readonly #inputs: Pair[];
  readonly #outputs: Pair[];
  readonly #dispatches: Dispatch[];
  readonly #offset: (block: number, limb: Limb) => number;
  readonly #limbs: GPUBuffer;
  readonly #keys: GPUBuffer;
  readonly #buffers: GPUBuffer[];
  readonly #bindings: GPUBindGroup;

  constructor(device: GPUDevice, kernels: Kernels, { plan, weights }: Model, maxBlocks: number) {
    this.#device = device;
    this.#kernels = kernels;
    this.#preset = presetOf(plan);
    const program = lower(plan);
    const { places, count, dispatches, ...tables } = assemble(program, plan, weights);
    this.#inputs = program.inputs;
    this.#outputs = program.outputs;
    this.#dispatches = dispatches;

    const limbBytes = 4 * this.#preset.degree;
    const keyBytes = preparedKeyBytes(this.#preset);
    const room = Math.min(device.limits.maxStorageBufferBindingSize, device.limits.maxBufferSize);
    this.capacity = Math.min(maxBlocks, Math.floor(room / Math.max(count * limbBytes, keyBytes)));
    if (this.capacity < 1 || tables.weights.byteLength > room)
      throw new Error(`The model does not fit the device's buffers of ${room} bytes.`);
    this.#offset = (block, limb) => (block * count + places[limb]) * limbBytes;

    const usage = USAGE.storage | USAGE.copySource | USAGE.copyTarget;
    this.#limbs = device.createBuffer({ size: this.capacity * count * limbBytes, usage });
    this.#keys = device.createBuffer({ size: this.capacity * keyBytes, usage });
    for (const { limb, blend } of program.biases) {
      const bias = new Int32Array(this.#preset.degree);
      writeBlend(blend, weights, plan.period, bias);
      for (let block = 0; block < this.capacity; block++)
        device.queue.writeBuffer(this.#limbs, this.#offset(block, limb), bias);
    }

    const uniforms = new Uint32Array((dispatches.length * UNIFORM_BYTES) / 4);
    for (const [i, { first, stride }] of dispatches.entries())
      uniforms.set([first, stride, count, keyBytes / limbBytes, plan.period], (i * UNIFORM_BYTES) / 4);
    this.#buffers = [
      upload(device, uniforms, USAGE.uniform),
      upload(device, tables.code),
      this.#limbs,
      this.#keys,
      upload(device, tables.weights),
    ];
    this.#bindings = device.createBindGroup({
      layout: kernels.layout,
      entries: [...this.#buffers, kernels.roots, kernels.sources].map((buffer, binding) => ({
        binding,
        resource: { buffer, size: binding === 0 ? UNIFORM_BYTES : buffer.size },
      })),
    });
  }

  /** Submits before it returns. The queue keeps order, so the next batch need not wait for the replies. */
  run(blocks: Block[], signal: AbortSignal): Promise<Ciphertext[][]> {
    const device = this.#device;
    const encoder = device.createCommandEncoder();
    for (const [block, { keys, request }] of blocks.entries()) {
      // One binding cannot span every client's keys, and this copy stays on the device.
      encoder.copyBufferToBuffer(keys, 0, this.#keys, block * keys.size, keys.size);
      for (const [i, { body, mask }] of this.#inputs.entries()) {
        this.#write(block, body, request[i].body);
        this.#write(block, mask, request[i].mask);
      }
    }

    const pass = encoder.beginComputePass();
    for (const [i, { kernel, count }] of this.#dispatches.entries()) {
      const { pipeline, tiles } = this.#kernels.pipelines[kernel];
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, this.#bindings, [i * UNIFORM_BYTES]);
      pass.dispatchWorkgroups(tiles, count, blocks.length);
    }
    pass.end();

    const limbBytes = 4 * this.#preset.degree;
    const limbs = limbsOf(this.#outputs);
    const offsets = blocks.flatMap((_, block) => limbs.map((limb) => this.#offset(block, limb)));
    const replies = device.createBuffer({
      size: offsets.length * limbBytes,
      usage: USAGE.mapRead | USAGE.copyTarget,
    });
    for (const [i, offset] of offsets.entries())
      encoder.copyBufferToBuffer(this.#limbs, offset, replies, i * limbBytes, limbBytes);
    device.queue.submit([encoder.finish()]);
    return this.#read(replies, blocks.length, signal).finally(() => replies.destroy());
  }

  /** Batches that were submitted still finish. */
  destroy(): void {
    for (const buffer of this.#buffers) buffer.destroy();
  }

  #write(block: number, limbs: Limb[], residues: Polynomial): void {
    const { degree } = this.#preset;
    for (const [prime, limb] of limbs.entries()) {
      const values = residues.subarray(prime * degree, (prime + 1) * degree) as Uint32Array<ArrayBuffer>;
      this.#device.queue.writeBuffer(this.#limbs, this.#offset(block, limb), values);
    }
  }

  async #read(replies: GPUBuffer, blocks: number, signal: AbortSignal): Promise<Ciphertext[][]> {
    // Dawn polls on this thread without a pause while a mapping is pending, which on a hung device is for ever.
    using _cancel = addAbortListener(signal, () => replies.destroy());
    await replies.mapAsync(MAP_READ);
    const { degree, primes } = this.#preset;
    const centred = new Int32Array(replies.getMappedRange());
    let taken = 0;
    const next = (limbs: Limb[]): Polynomial =>
      uncentre(
        limbs.map(() => centred.subarray(taken * degree, ++taken * degree)),
        primes,
      );
    return Array.from({ length: blocks }, () =>
      this.#outputs.map(({ body, mask }) => ({ body: next(body), mask: next(mask) })),
    );
  }
}

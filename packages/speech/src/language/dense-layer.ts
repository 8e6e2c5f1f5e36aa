import { wasm } from '../../generated/rescorer.ts';
import type { Matrix } from './rescorer-file.ts';

/** A layer's outputs come in multiples of this. */
const PANEL_ROWS = 16;

const PAGE_BYTES = 2 ** 16;

type Kernel = {
  memory: WebAssembly.Memory;
  base: WebAssembly.Global;
  accumulate(sums: number, rows: number, matrix: number, inputs: number, columns: number): void;
};

/** A matrix and a bias, in WebAssembly SIMD. */
export class DenseLayer {
  readonly inputs: Float32Array;
  readonly #outputs: Float32Array;
  readonly #panels: Float32Array;
  readonly #bias: Float32Array;
  readonly #kernel: Kernel;

  constructor({ bytes, scales }: Matrix, bias: Float32Array) {
    const [rows, columns] = [scales.length, bytes.length / scales.length];
    const kernel = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports as Kernel;
    kernel.memory.grow(Math.ceil((4 * (bytes.length + rows + columns)) / PAGE_BYTES) + 1);
    const memory = new Float32Array(kernel.memory.buffer, kernel.base.value);
    this.#panels = memory.subarray(0, bytes.length);
    this.#outputs = memory.subarray(bytes.length).subarray(0, rows);
    this.inputs = memory.subarray(bytes.length + rows).subarray(0, columns);
    for (let row = 0; row < rows; row++) {
      const start = (row - (row % PANEL_ROWS)) * columns + (row % PANEL_ROWS);
      for (let column = 0; column < columns; column++) {
        this.#panels[start + column * PANEL_ROWS] = bytes[row * columns + column] * scales[row];
      }
    }
    this.#bias = bias;
    this.#kernel = kernel;
  }

  /** The outputs for the present `inputs`, until the next call. */
  run(): Float32Array {
    const [outputs, inputs] = [this.#outputs, this.inputs];
    outputs.set(this.#bias);
    const panels = this.#panels.byteOffset;
    this.#kernel.accumulate(outputs.byteOffset, outputs.length, panels, inputs.byteOffset, inputs.length);
    return outputs;
  }
}

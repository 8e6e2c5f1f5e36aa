import { wasm } from '../../generated/features.ts';
import { FRAME_SAMPLES } from './format.ts';

export const BANDS = 40;
/** The kernel keeps a frame's three subframes side by side, in groups of four numbers. */
export const LANES = 4;

type Buffers = 'input' | 'melPower' | 'envelopePower' | 'excitationPower' | 'pitch';
type Kernel = Record<Buffers, WebAssembly.Global> & {
  memory: WebAssembly.Memory;
  restart(warp: number): void;
  analyse(): void;
};

/** The measurements of one frame. The arrays are views that the next frame overwrites. */
export class Analyser {
  /** Power in each mel band and subframe, at `band * LANES + subframe`. */
  readonly melPower: Float32Array;
  /** The perceptually weighted linear-prediction envelope, without its gain, laid out like `melPower`. */
  readonly envelopePower: Float32Array;
  readonly excitationPower: Float32Array;
  /** The lag in samples, and the gain from 0 to 1. */
  readonly pitch: Float32Array;
  readonly #input: Float32Array;
  readonly #kernel: Kernel;

  static async create(): Promise<Analyser> {
    const { instance } = await WebAssembly.instantiate(wasm);
    return new Analyser(instance.exports as Kernel);
  }

  private constructor(kernel: Kernel) {
    const view = (name: Buffers, length: number): Float32Array =>
      new Float32Array(kernel.memory.buffer, kernel[name].value, length);
    this.melPower = view('melPower', BANDS * LANES);
    this.envelopePower = view('envelopePower', BANDS * LANES);
    this.excitationPower = view('excitationPower', LANES);
    this.pitch = view('pitch', 2);
    this.#input = view('input', FRAME_SAMPLES);
    this.#kernel = kernel;
    this.restart(1);
  }

  /** Forgets past samples. Training sets `warp` away from 1 to imitate other vocal tracts. */
  restart(warp: number): void {
    this.#kernel.restart(warp);
  }

  analyse(frame: Float32Array): void {
    this.#input.set(frame);
    this.#kernel.analyse();
  }
}

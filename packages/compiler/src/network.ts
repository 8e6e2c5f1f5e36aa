import { multiplyTransposed } from '@sotto/dpn-core';

/** A network that cannot be compiled. The message names the part at fault and the way out. */
export class CompileError extends Error {
  override readonly name = 'CompileError';
}

/** z[t][o] = bias[o] + sum over k and i of weights[o][k][i] x[t + k][i]. */
export interface Convolution {
  name: string;
  inputs: number;
  outputs: number;
  taps: number;
  weights: Float64Array;
  bias: Float64Array;
}

/** a z^2 + b z + c, for each channel. */
export type Quadratic = Record<'a' | 'b' | 'c', Float64Array>;

export interface NetworkLayer extends Convolution {
  /** Only the last layer has none. */
  activation?: Quadratic;
  /** Adds x[t + skipFrames] after the activation. */
  skipFrames?: number;
}

/** A deep polynomial network over a sequence of frames. */
export type Network = NetworkLayer[];

/** A layer's input and its sums before the activation, as frames x channels. */
export interface Trace {
  x: Float64Array;
  z: Float64Array;
}

function convolve({ inputs, taps, weights, bias, outputs }: Convolution, x: Float64Array): Float64Array {
  const frames = x.length / inputs - taps + 1;
  const windows = new Float64Array(frames * taps * inputs);
  for (let t = 0; t < frames; t++)
    windows.set(x.subarray(t * inputs, (t + taps) * inputs), t * taps * inputs);
  return multiplyTransposed(windows, weights, taps * inputs).map((sum, i) => sum + bias[i % outputs]);
}

/** Runs the network in floating point. The last trace's z is its output. */
export function traceNetwork(network: Network, input: ArrayLike<number>): Trace[] {
  let next = Float64Array.from(input);
  return network.map((layer) => {
    const { activation, skipFrames, outputs } = layer;
    const x = next;
    const z = convolve(layer, x);
    if (activation) {
      next = z.map((value, i) => {
        const skipped = skipFrames === undefined ? 0 : x[i + skipFrames * outputs];
        return (
          (activation.a[i % outputs] * value + activation.b[i % outputs]) * value +
          activation.c[i % outputs] +
          skipped
        );
      });
    }
    return { x, z };
  });
}

// How real values become the integers of a plan.
//
// A layer's activation is a (z + b/2a)^2 + constant. The plan holds u = gain (z + b/2a) and squares it, so the
// next layer reads X = G (x - offset), with G = gain^2 / a. A skip adds X of the layer before, so G stays the
// same along a chain of skips, and the offsets add up.
import { rescaleNoise } from '@sotto/dpn-core';
import { CompileError, type Network, type Trace } from './network.ts';

/** By channel, the plan holds gain x (value - offset). */
export interface Coding {
  gain: Float64Array;
  offset: Float64Array;
}

export interface Moments {
  mean: Float64Array;
  variance: Float64Array;
}

export function momentsOf(values: Float64Array, channels: number): Moments {
  const frames = values.length / channels;
  const mean = new Float64Array(channels);
  const variance = new Float64Array(channels);
  for (let i = 0; i < values.length; i++) mean[i % channels] += values[i] / frames;
  for (let i = 0; i < values.length; i++)
    variance[i % channels] += (values[i] - mean[i % channels]) ** 2 / frames;
  return { mean, variance };
}

const average = (values: ArrayLike<number>): number =>
  Array.from(values).reduce((sum, value) => sum + value, 0) / values.length;

/** Codings for each layer's input x and sums z, with the standard deviation of each u near `scale`. */
export function chooseCodings(
  network: Network,
  traces: Trace[],
  scale: number,
  inputScale: number,
  outputScale: number,
): { x: Coding; z: Coding }[] {
  const uniform = (channels: number, gain: number): Coding => ({
    gain: new Float64Array(channels).fill(gain),
    offset: new Float64Array(channels),
  });
  // The size of what each layer adds to each channel. A dead channel gets a floor, so that its gain stays sane.
  const sizes = network.map(({ activation, outputs }, i) => {
    const { variance } = momentsOf(traces[i].z, outputs);
    const size = variance.map((value, channel) => Math.abs(activation?.a[channel] ?? 0) * value);
    const floor = average(size) / 16;
    return size.map((value) => Math.max(value, floor));
  });

  let x = uniform(network[0].inputs, inputScale);
  return network.map(({ name, activation, skipFrames, outputs }, i) => {
    const input = x;
    if (!activation) return { x: input, z: uniform(outputs, outputScale) };
    const { a, b, c } = activation;
    const chainEnd = network.findIndex((layer, j) => j > i && layer.skipFrames === undefined);
    const chain = sizes.slice(i, chainEnd);
    const isSkip = skipFrames !== undefined;
    const gain = isSkip
      ? input.gain
      : a.map(
          (value, channel) => (Math.sign(value) * scale ** 2) / average(chain.map((size) => size[channel])),
        );
    if (a.some((value, channel) => !(value * gain[channel] > 0))) {
      throw new CompileError(
        `After "${name}", each channel needs a square, of the same sign as the one that its skip adds.`,
      );
    }
    const shift = b.map((value, channel) => value / (2 * a[channel]));
    x = {
      gain,
      offset: c.map(
        (value, channel) => value - a[channel] * shift[channel] ** 2 + (isSkip ? input.offset[channel] : 0),
      ),
    };
    return {
      x: input,
      z: {
        gain: a.map((value, channel) => Math.sqrt(value * gain[channel])),
        offset: shift.map((value) => -value),
      },
    };
  });
}

/**
 * Shares a prime between activations and weights. Against u, a rescale's noise falls as 1 / scale, while the
 * rounding of the weights, times inputs of size scale^2 and over the divisor, grows as the scale.
 */
export function balancedScale(
  network: Network,
  traces: Trace[],
  degree: number,
  period: number,
  divisor: number,
): number {
  const codings = chooseCodings(network, traces, 1, 1, 1);
  const energies = network.slice(1).map(({ inputs, outputs, weights }, i) => {
    const { variance } = momentsOf(traces[i + 1].x, inputs);
    const fanIn = weights.reduce((count, weight) => count + (weight === 0 ? 0 : 1), 0) / outputs;
    return fanIn * average(variance.map((value, channel) => value * codings[i + 1].x.gain[channel] ** 2));
  });
  const rounding = Math.sqrt((period / 6) * (energies.length > 0 ? average(energies) : 1));
  return Math.sqrt((rescaleNoise(degree) * divisor) / rounding);
}

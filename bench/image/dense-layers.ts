import { ratioOf, termsOf, type Value, variableOf } from '../../packages/compiler/src/network/form.ts';
import type { Network } from '../../packages/compiler/src/network/network.ts';
import { liveVariables } from '../../packages/compiler/src/plan/profile.ts';

export interface DenseLayer {
  /** Outputs x inputs. */
  weights: number[][];
  biases: number[];
}

/** A network of quadratics as dense layers with a bare square between them, which is the cheapest form for a peer. */
export function denseLayers(network: Network): DenseLayer[] {
  const live = liveVariables(network);
  /** The variable is gain x (sum^2 - shift^2). */
  const squareOf = (variable: number): { sum: Value; gain: number; shift: number } | undefined => {
    const { product } = network.circuit.variables[variable];
    if (!product) return undefined;
    const line = ratioOf(product.right, product.left);
    if (!line) throw new Error('The network has a product that is no square.');
    const shift = line.offset / (2 * line.gain);
    return { sum: { ...product.left, constant: product.left.constant + shift }, gain: line.gain, shift };
  };
  return live.map((inputs, layer) => {
    const sums = live[layer + 1]?.map((variable) => squareOf(variable)?.sum as Value) ?? network.outputs;
    const biases = sums.map((sum) => termsOf(sum).constant);
    const weights = sums.map(termsOf).map(({ keys, weights: factors }, output) => {
      const row = inputs.map(() => 0);
      for (const [k, key] of keys.entries()) {
        const { gain = 1, shift = 0 } = squareOf(variableOf(key)) ?? {};
        row[inputs.indexOf(variableOf(key))] = factors[k] * gain;
        biases[output] -= factors[k] * gain * shift ** 2;
      }
      return row;
    });
    return { weights, biases };
  });
}

// Functions of one number, which polynomials replace.
import { refuse } from '../../errors.ts';
import type { Call, Operators } from '../call.ts';
import { broadcast, build, itemAt, numbersOf, type Tensor } from '../tensor.ts';

/** The patent's polynomials, from the constant term up. */
const SQUARE = [0, 0, 1];
const SIGMOID_CUBIC = [1 / 2, 1 / 4, 0, -1 / 48];

const sigmoid = (z: number): number => 1 / (1 + Math.exp(-z));
const clamp = (z: number, low: number, high: number): number => Math.min(Math.max(z, low), high);
/** Within 0.001, which is far closer than the polynomial that is fitted to it. */
const erf = (z: number): number => Math.tanh(Math.sqrt(4 / Math.PI) * (z + 0.08943 * z ** 3));

function activate(
  call: Call,
  compute: (z: number, position: number) => number,
  patent?: number[],
  x = call.inputs[0],
): Tensor {
  return { ...x, items: call.replacer.activate(x.items, compute, patent) };
}

/** An activation with a constant for each item, such as Max(x, 0). */
function against(call: Call, compute: (z: number, constant: number) => number, inputs = call.inputs): Tensor {
  if (inputs.length !== 2) refuse('it must have two inputs');
  const shape = broadcast(inputs.map((input) => input.shape));
  const [x, y] = inputs.map((input) => build(shape, (index) => itemAt(input, index)));
  const constants = numbersOf(y);
  return activate(call, (z, position) => compute(z, constants[position]), undefined, x);
}

const constantLast = ({ inputs }: Call): Tensor[] =>
  inputs[0].items.every((item) => typeof item === 'number') ? inputs.toReversed() : inputs;

export const ACTIVATIONS: Operators = {
  Abs: (call) => activate(call, Math.abs),
  Clip: (call) => {
    const [low, high] = [call.constant(1)?.[0] ?? -Infinity, call.constant(2)?.[0] ?? Infinity];
    return activate(call, (z) => clamp(z, low, high), low === 0 ? SQUARE : undefined);
  },
  Elu: (call) => {
    const alpha = call.real('alpha', 1);
    return activate(call, (z) => (z > 0 ? z : alpha * Math.expm1(z)));
  },
  Erf: (call) => activate(call, erf),
  Gelu: (call) => activate(call, (z) => (z * (1 + erf(z / Math.SQRT2))) / 2),
  HardSigmoid: (call) => {
    const [alpha, beta] = [call.real('alpha', 0.2), call.real('beta', 0.5)];
    return activate(call, (z) => clamp(alpha * z + beta, 0, 1));
  },
  HardSwish: (call) => activate(call, (z) => z * clamp(z / 6 + 0.5, 0, 1)),
  LeakyRelu: (call) => {
    const alpha = call.real('alpha', 0.01);
    return activate(call, (z) => (z > 0 ? z : alpha * z));
  },
  Max: (call) => against(call, Math.max, constantLast(call)),
  Min: (call) => against(call, Math.min, constantLast(call)),
  PRelu: (call) => against(call, (z, slope) => (z > 0 ? z : slope * z)),
  Relu: (call) => activate(call, (z) => Math.max(z, 0), SQUARE),
  Sigmoid: (call) => activate(call, sigmoid, SIGMOID_CUBIC),
  Softplus: (call) => activate(call, (z) => Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)))),
  Tanh: (call) => activate(call, Math.tanh),
};

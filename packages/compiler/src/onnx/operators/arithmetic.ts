// Operators that work item by item.
import { TensorProto_DataType as DataType } from 'onnx-buf';
import { refuse } from '../../errors.ts';
import type { Circuit } from '../../network/circuit.ts';
import { affine, type Value } from '../../network/form.ts';
import type { Call, Operators } from '../call.ts';
import { broadcast, build, itemAt, numbersOf, type Tensor } from '../tensor.ts';

function combine({ inputs }: Call, make: (items: Value[], position: number) => Value): Tensor {
  return build(broadcast(inputs.map(({ shape }) => shape)), (index, position) =>
    make(
      inputs.map((input) => itemAt(input, index)),
      position,
    ),
  );
}

/** For what exporters compute from shapes and weights. */
const onConstants =
  (compute: (...operands: number[]) => number | boolean, type?: DataType) =>
  (call: Call): Tensor => {
    if (call.inputs.some(({ items }) => items.some((item) => typeof item !== 'number')))
      refuse(
        'it is no polynomial, and has no replacement; take it out of the network, or move it to the client',
      );
    return { ...combine(call, (items) => Number(compute(...(items as number[])))), type };
  };

function power(circuit: Circuit, x: Value, exponent: number, position: number): Value {
  if (typeof x === 'number') return x ** exponent;
  if (!Number.isInteger(exponent) || exponent < 1 || exponent > 64)
    refuse('only whole powers from 1 to 64 are taken');
  if (exponent === 1) return x;
  const half = power(circuit, x, Math.floor(exponent / 2), position);
  return circuit.multiply(
    half,
    exponent % 2 === 0 ? half : power(circuit, x, Math.ceil(exponent / 2), position),
    position,
  );
}

function divide(x: Value, y: Value): Value {
  if (typeof y !== 'number') refuse('it divides by a computed value; use batch norm in place of other norms');
  return typeof x === 'number' ? x / y : affine(x, 1 / y);
}

function normalize(call: Call): Tensor {
  const [x, ...parameters] = call.inputs;
  // Before opset 14, only the outputs for its statistics tell of training.
  if (call.integer('training_mode', 0) || call.node.output.slice(1).some(Boolean))
    refuse('it was exported in training mode; call eval() first');
  const [gain, bias, mean, variance] = parameters.map(numbersOf);
  return build(x.shape, ([, channel = 0], position) => {
    const factor = gain[channel] / Math.sqrt(variance[channel] + call.real('epsilon', 1e-5));
    return affine(x.items[position], factor, bias[channel] - factor * mean[channel]);
  });
}

function cast({ inputs: [x] }: Call, type?: DataType): Tensor {
  const isReal = type === DataType.FLOAT || type === DataType.DOUBLE;
  return { ...x, type, items: isReal ? x.items : numbersOf(x) };
}

export const ARITHMETIC: Operators = {
  Add: (call) => combine(call, ([x, y]) => call.circuit.add(x, y)),
  BatchNormalization: normalize,
  Cast: (call) => cast(call, call.integer('to', 0)),
  CastLike: (call) => cast(call, call.inputs[1].type),
  Div: (call) => combine(call, ([x, y]) => divide(x, y)),
  Dropout: (call) =>
    call.constant(2)?.[0] ? refuse('it was exported in training mode; call eval() first') : call.inputs[0],
  Identity: ({ inputs }) => inputs[0],
  Mul: (call) => combine(call, ([x, y], position) => call.circuit.multiply(x, y, position)),
  Neg: (call) => combine(call, ([x]) => affine(x, -1)),
  Pow: (call) => {
    numbersOf(call.inputs[1]);
    return combine(call, ([x, y], position) => power(call.circuit, x, y as number, position));
  },
  Sub: (call) => combine(call, ([x, y]) => call.circuit.add(x, affine(y, -1))),
  Sum: (call) => combine(call, (items) => items.reduce((x, y) => call.circuit.add(x, y))),
  Where: (call) => {
    numbersOf(call.inputs[0]);
    return { ...combine(call, ([test, x, y]) => (test ? x : y)), type: call.inputs[1].type };
  },
  Ceil: onConstants(Math.ceil),
  Equal: onConstants((x, y) => x === y, DataType.BOOL),
  Floor: onConstants(Math.floor),
  Greater: onConstants((x, y) => x > y, DataType.BOOL),
  Less: onConstants((x, y) => x < y, DataType.BOOL),
  Mod: (call) => onConstants((x, y) => (call.integer('fmod', 0) ? x % y : x - y * Math.floor(x / y)))(call),
  Not: onConstants((x) => !x),
  Reciprocal: onConstants((x) => 1 / x),
  Sqrt: onConstants(Math.sqrt),
};

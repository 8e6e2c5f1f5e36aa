import { expect, test } from 'vitest';
import { graphOf, noise } from '../../fixtures/graphs.ts';
import { compare } from '../compare.ts';
import { Circuit } from '../network/circuit.ts';
import { formOf } from '../network/form.ts';
import { runNetwork, Trace } from '../network/trace.ts';
import { importOnnx } from '../onnx/import.ts';
import { runOriginal } from '../onnx/oracle.ts';
import { applyPolynomial, evaluate } from './polynomial.ts';
import { refitOutputs } from './refit.ts';
import { METHODS, type Method } from './replacer.ts';

const calibration = noise(1, 1600).map((value) => 3 * value);
const replaced = (onnx: Uint8Array, method: Method) => importOnnx(onnx, { replace: { method, calibration } });
/** The Neg keeps a sigmoid from being the last node. */
const alone = (operator: string, attributes = {}) =>
  graphOf([1, 4], (g) => g.node('Neg', [g.node(operator, ['x'], attributes)]));

test.each([
  ['Relu', {}, [4, 0.25, 1, 9]],
  ['Sigmoid', {}, [-2, 0.5, 1, 3].map((z) => 1 / 2 + z / 4 - z ** 3 / 48)],
  ['MaxPool', { kernel_shape: [2], strides: [2] }, [-1.5, 4]],
])("the patent's replacement of %s", (operator, attributes, expected) => {
  const outputs = runNetwork(replaced(alone(operator, attributes), 'patent'), [-2, 0.5, 1, 3]);
  expect([...outputs]).toEqual(expected.map((value) => expect.closeTo(-value, 9)));
});

test.each([
  'Relu',
  'LeakyRelu',
  'Elu',
  'Sigmoid',
  'Tanh',
  'Erf',
  'Softplus',
  'HardSigmoid',
  'HardSwish',
  'Abs',
])('a fitted %s is as close to onnxruntime as is reported', async (operator) => {
  const network = replaced(alone(operator), 'quartic');
  const { error } = compare(
    runNetwork(network, calibration),
    await runOriginal(alone(operator), [1, 4], calibration),
    network,
  );
  expect(error).toBeLessThan(0.18);
  expect(network.replacements[0].error).toBeCloseTo(error, 2);
});

test('each method is closer than the one before, and refitting the last layer helps again', async () => {
  const onnx = graphOf([4], (g) =>
    g.dense(g.node('Relu', [g.dense(g.node('Relu', [g.dense('x', 4, 16)]), 16, 16)]), 16, 2),
  );
  const unseen = noise(2, 400).map((value) => 3 * value);
  const networks = METHODS.map((method) => replaced(onnx, method));
  networks.push(refitOutputs(networks[2], calibration, await runOriginal(onnx, [4], calibration)));
  const expected = await runOriginal(onnx, [4], unseen);
  const errors = networks.map((network) => compare(runNetwork(network, unseen), expected, network).error);
  expect(errors).toEqual([...new Set(errors)].sort((a, b) => b - a));
});

test.each([
  [[1, 2, -3]],
  [[1, 2, 0, -1]],
  [[0, 0, 0, 0, 2]],
  [[1, 0, 1, 0, -1]],
  [[1, -2, 3, 0.5, 1e-12]],
  [[2, 0.1, -1, 3, 0.7]],
  [[2, 1, 0, 0, 0]],
])('the polynomial %j takes at most two products in a row', (coefficients) => {
  const circuit = new Circuit(1);
  const value = applyPolynomial(circuit, formOf(0), coefficients, 0);
  const points = [-3, -0.5, 0, 1, 2.5];
  expect([...new Trace(circuit, points).of(value)]).toEqual(
    points.map((t) => expect.closeTo(evaluate(coefficients, t), 8)),
  );
  expect(circuit.depthOf(value)).toBeLessThanOrEqual(2);
});

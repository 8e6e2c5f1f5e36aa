// Matrix products, and sums and maxima along axes.
import { refuse } from '../../errors.ts';
import { affine, scaledSum, type Value } from '../../network/form.ts';
import type { Call, Operators } from '../call.ts';
import { broadcast, build, fromEnd, itemAt, sizeOf, type Tensor, tabulate, transpose } from '../tensor.ts';

const areNumbers = (items: Value[]): items is number[] => items.every((item) => typeof item === 'number');

function multiplyMatrices({ circuit }: Call, first: Tensor, second: Tensor): Tensor {
  // A vector stands as one row on the left and as one column on the right, and the result loses that axis.
  const a = first.shape.length === 1 ? { ...first, shape: [1, ...first.shape] } : first;
  const b = second.shape.length === 1 ? { ...second, shape: [...second.shape, 1] } : second;
  const [[rows, depth], [otherDepth, columns]] = [a.shape.slice(-2), b.shape.slice(-2)];
  if (depth !== otherDepth) refuse(`it multiplies rows of ${depth} numbers by columns of ${otherDepth}`);
  const batch = broadcast([a.shape.slice(0, -2), b.shape.slice(0, -2)]);
  const { items } = build([...batch, rows, columns], (index, position) => {
    const [inA, inB] = [[...index], [...index]];
    const [row, column]: Value[][] = [[], []];
    for (let k = 0; k < depth; k++) {
      inA[index.length - 1] = inB[index.length - 2] = k;
      row.push(itemAt(a, inA));
      column.push(itemAt(b, inB));
    }
    if (areNumbers(column)) return circuit.sum(row, column);
    if (areNumbers(row)) return circuit.sum(column, row);
    return scaledSum(
      row.map((x, k) => circuit.multiply(x, column[k], position * depth + k)),
      1,
    );
  });
  return { shape: [...batch, ...(a === first ? [rows] : []), ...(b === second ? [columns] : [])], items };
}

function gemm(call: Call): Tensor {
  const [a, b, c] = call.inputs;
  const [alpha, beta] = [call.real('alpha', 1), call.real('beta', 1)];
  const { shape, items } = multiplyMatrices(
    call,
    call.integer('transA', 0) ? transpose(a) : a,
    call.integer('transB', 0) ? transpose(b) : b,
  );
  return build(shape, (index, at) =>
    call.circuit.add(affine(items[at], alpha), c ? affine(itemAt(c, index), beta) : 0),
  );
}

type Reducer = (call: Call, groups: Value[][]) => Value[];

const mean: Reducer = (_call, groups) => groups.map((group) => scaledSum(group, 1 / group.length));
const maximum: Reducer = ({ replacer }, groups) => replacer.maximum(groups);

function reduce(call: Call, reducer: Reducer, given = call.list('axes', 1) ?? []): Tensor {
  const [x] = call.inputs;
  if (given.length === 0 && call.integer('noop_with_empty_axes', 0)) return x;
  const all = [...x.shape.keys()];
  const axes = given.length === 0 ? all : given.map((axis) => fromEnd(axis, all.length));
  const kept = all.filter((axis) => !axes.includes(axis));
  const { shape, items } = transpose(x, [...kept, ...axes]);
  const size = sizeOf(shape.slice(kept.length));
  const groups = tabulate(shape.slice(0, kept.length), (_, at) => items.slice(at * size, (at + 1) * size));
  return {
    shape: call.integer('keepdims', 1)
      ? x.shape.map((length, axis) => (axes.includes(axis) ? 1 : length))
      : shape.slice(0, kept.length),
    items: reducer(call, groups),
  };
}

const spatialAxes = ({ inputs }: Call): number[] => [...inputs[0].shape.keys()].slice(2);

export const DENSE: Operators = {
  Gemm: gemm,
  GlobalAveragePool: (call) => reduce(call, mean, spatialAxes(call)),
  GlobalMaxPool: (call) => reduce(call, maximum, spatialAxes(call)),
  MatMul: (call) => multiplyMatrices(call, call.inputs[0], call.inputs[1]),
  ReduceMax: (call) => reduce(call, maximum),
  ReduceMean: (call) => reduce(call, mean),
  ReduceProd: (call) =>
    reduce(call, ({ circuit }, groups) =>
      groups.map((group, at) => group.reduce((x, y) => circuit.multiply(x, y, at), 1)),
    ),
  ReduceSum: (call) => reduce(call, (_call, groups) => groups.map((group) => scaledSum(group, 1))),
};

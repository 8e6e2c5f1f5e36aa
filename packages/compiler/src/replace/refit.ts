import { multiplyTransposed } from '@sotto/dpn-core';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { formOf, termsOf, variableOf, weightedSum } from '../network/form.ts';
import type { Network } from '../network/network.ts';
import { average, columnsOf } from '../network/statistics.ts';
import { Trace } from '../network/trace.ts';

/** The solve is cubic in the last layer's inputs, and it makes that layer dense. */
const MAX_FEATURES = 1024;
const MAX_OUTPUTS = 128;

/** Corrects the last layer by ridge regression, so that it makes up for part of what the replacements changed. */
export function refitOutputs(network: Network, rows: ArrayLike<number>, wanted: Float64Array): Network {
  const { circuit, outputs } = network;
  if (outputs.length > MAX_OUTPUTS) return network;
  const features = [...new Set(outputs.flatMap((output) => Array.from(termsOf(output).keys, variableOf)))];
  if (features.length > MAX_FEATURES || features.length === 0) return network;

  const trace = new Trace(circuit, rows);
  const samples = wanted.length / outputs.length;
  const means = features.map((feature) => average(trace.ofVariable(feature)));
  const centred = new Float64Array(features.length * samples);
  for (const [i, feature] of features.entries())
    centred.set(
      trace.ofVariable(feature).map((x) => x - means[i]),
      i * samples,
    );
  const misses = columnsOf(wanted, outputs.length).map((column, i) => {
    const got = trace.of(outputs[i]);
    return column.map((value, row) => value - got[row]);
  });

  const gram = Matrix.from1DArray(
    features.length,
    features.length,
    multiplyTransposed(centred, centred, samples),
  );
  // The fewer samples there are for each feature, the more the correction shrinks.
  const ridge = gram.trace() / (4 * samples);
  if (!(ridge > 0 && ridge < Infinity)) return network;
  const solver = new CholeskyDecomposition(gram.add(Matrix.eye(features.length, features.length, ridge)));
  const corrections = solver.solve(
    new Matrix(misses.map((miss) => [...multiplyTransposed(centred, miss, samples)])).transpose(),
  );
  const forms = features.map(formOf);
  return {
    ...network,
    outputs: outputs.map((output, i) => {
      const weights = corrections.getColumn(i);
      const offset = weights.reduce((sum, weight, k) => sum - weight * means[k], average(misses[i]));
      return weightedSum([output, ...forms], [1, ...weights], offset);
    }),
  };
}

import {
  inputValues,
  type Network,
  propagate,
  type Row,
  type Sum,
  sumsOf,
} from '../../packages/triangle/src/index.ts';

/**
 * The network for MPyC, with every advantage: no padding, the fewest layers, only the wires that a layer reads,
 * comparisons only as wide as these very rows need, inexact truncation, and no truncation of the result.
 */
export function mpycTask(network: Network, rows: Row[]): object {
  const { inputs, units, output } = network;
  const depths = inputs.map(() => 0);
  for (const { sums } of units) {
    depths.push(
      1 + Math.max(0, ...sums.flatMap(({ weights }) => [...weights.keys()].map((wire) => depths[wire]))),
    );
  }
  const values = rows.map((row) => inputValues(inputs, row));
  const traces = values.map((own) => propagate(network, own).sums);
  const allSums = sumsOf(network);
  const bitsOf = (sum: Sum): number =>
    Math.max(...traces.map((trace) => trace[allSums.indexOf(sum)].toString(2).length)) + 1;

  // Line 0 of MPyC's wires is a constant 1.
  const lines = [-1, ...inputs.keys()];
  const matrix = (sums: Sum[]): object => {
    const read = [...new Set(sums.flatMap(({ weights }) => [...weights.keys()]))];
    return {
      columns: [-1, ...read].map((wire) => lines.indexOf(wire)),
      weights: sums.map(({ bias, weights }) =>
        [bias, ...read.map((wire) => weights.get(wire) ?? 0n)].map(String),
      ),
    };
  };
  const layers = Array.from({ length: Math.max(...depths) }, (_, layer) => {
    const [gates, products, rounds] = ['gate', 'product', 'round'].map((wanted) =>
      units.filter(({ kind }, at) => kind === wanted && depths[inputs.length + at] === layer + 1),
    );
    const sides = (pairs: typeof gates): Sum[] =>
      [0, 1].flatMap((side) => pairs.map(({ sums }) => sums[side]));
    const weights = matrix([...sides(gates), ...sides(products), ...rounds.map(({ sums }) => sums[0])]);
    lines.push(...[...gates, ...products, ...rounds].map((unit) => inputs.length + units.indexOf(unit)));
    return {
      ...weights,
      gates: gates.length,
      products: products.length,
      testBits: Math.max(0, ...gates.map(({ sums }) => bitsOf(sums[0]))),
      shifts: rounds.flatMap((unit) => (unit.kind === 'round' ? [unit.shift] : [])),
    };
  });
  return {
    bits: network.widestBits + 1,
    shift: output.shift,
    inputs: [rows.map(() => '1'), ...inputs.map((_, wire) => values.map((own) => String(own[wire])))],
    layers: [...layers, { ...matrix([output.sum]), gates: 0, products: 0, shifts: [] }],
  };
}

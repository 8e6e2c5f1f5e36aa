import { MAX_POWER, type Network, ROUNDED_BITS, type Sum } from '../../network/network.ts';
import { type Seat, type Shape, sumsPerLayer, unitsPerLayer, wiresPerLayer } from './shape.ts';

/**
 * The network as dense matrices: one for each layer, and one line for the output. Unused places hold zero.
 *
 * A layer's sums are: gates' tests, rounds, gates' values, first factors, second factors.
 * The wires that it adds are: gates, products, rounds.
 * A sum that is truncated is first moved up to just under the ring's top bit, so that the place of the cut
 * is the same for every formula.
 */
export function layOut(network: Network, shape: Shape, seats: Seat[], inputWires: number): bigint[][] {
  const { gate, product, round } = unitsPerLayer(shape);
  const columns = (layer: number): number => inputWires + layer * wiresPerLayer(shape);
  const firstWire = { gate: 0, product: gate, round: gate + product };
  const columnOf = [
    ...network.inputs.map(({ field, power }) => field * MAX_POWER + power),
    ...seats.map(({ layer, index }, unit) => columns(layer) + firstWire[network.units[unit].kind] + index),
  ];
  const matrices = Array.from({ length: shape.depth + 1 }, (_, layer) =>
    new Array<bigint>((layer < shape.depth ? sumsPerLayer(shape) : 1) * columns(layer)).fill(0n),
  );

  const write = (layer: number, line: number, { bias, weights }: Sum, shift = 0, offset = 0n): void => {
    const start = line * columns(layer);
    matrices[layer][start] = (bias << BigInt(shift)) + offset;
    for (const [wire, weight] of weights) matrices[layer][start + columnOf[wire]] = weight << BigInt(shift);
  };

  const top = shape.ringBits - 1;
  network.units.forEach((unit, at) => {
    const { layer, index } = seats[at];
    if (unit.kind === 'round') write(layer, gate + index, unit.sums[0], top - ROUNDED_BITS - unit.shift);
    else if (unit.kind === 'gate') {
      write(layer, index, unit.sums[0], 0, 1n << BigInt(top - 1));
      write(layer, gate + round + index, unit.sums[1]);
    } else {
      write(layer, 2 * gate + round + index, unit.sums[0]);
      write(layer, 2 * gate + round + product + index, unit.sums[1]);
    }
  });
  write(shape.depth, 0, network.output.sum, top - network.resultBits - network.output.shift);
  return matrices;
}

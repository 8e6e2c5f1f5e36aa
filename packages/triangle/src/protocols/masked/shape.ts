import { z } from 'zod';
import { TriangleError } from '../../error.ts';
import { Message } from '../../link/link.ts';
import { MAX_POWER, type Network, ROUNDED_BITS, type Unit } from '../../network/network.ts';
import type { Job } from '../protocol.ts';

const RINGS = [64, 128, 256, 512] as const;
const DEPTHS = [1, 2, 4, 8, 16] as const;
const WIDTHS = [4, 8, 16, 32, 64, 128] as const;
/** Cost grows with the square of depth x width. */
const MAX_GATES = 512;

const shapeSchema = z
  .object({ ringBits: z.literal(RINGS), depth: z.literal(DEPTHS), width: z.literal(WIDTHS) })
  .refine(({ depth, width }) => depth * width <= MAX_GATES);

/** All that the evaluators learn of a network. Its layers are alike, and each reads every earlier wire. */
export type Shape = z.infer<typeof shapeSchema>;

export const SHAPE = new Message('shape', shapeSchema);

export function unitsPerLayer({ width }: Shape): Record<Unit['kind'], number> {
  return { gate: width, product: width / 2, round: width / 4 };
}

/** A constant 1, and then every power of every field, whether the network uses it or not. */
export function inputWires(job: Job): number {
  return 1 + MAX_POWER * job.fieldCounts.reduce((a, b) => a + b);
}

export const wiresPerLayer = ({ width }: Shape): number => width + width / 2 + width / 4;
export const sumsPerLayer = (shape: Shape): number => 2 * wiresPerLayer(shape) - unitsPerLayer(shape).round;

/** Where a unit is put: its layer, and its number among that layer's units of its kind. */
export interface Seat {
  readonly layer: number;
  readonly index: number;
}

function seatUnits(network: Network, shape: Shape): Seat[] | undefined {
  const taken = Array.from({ length: shape.depth }, () => ({ gate: 0, product: 0, round: 0 }));
  const seats: Seat[] = [];
  for (const { kind, sums } of network.units) {
    const read = sums.flatMap(({ weights }) => [...weights.keys()]);
    const after = Math.max(-1, ...read.map((wire) => seats[wire - network.inputs.length]?.layer ?? -1));
    const layer = taken.findIndex((counts, at) => at > after && counts[kind] < unitsPerLayer(shape)[kind]);
    if (layer < 0) return undefined;
    seats.push({ layer, index: taken[layer][kind]++ });
  }
  return seats;
}

/** The cheapest standard shape that holds the network. */
export function chooseShape(network: Network): { shape: Shape; seats: Seat[] } {
  const shifts = network.units.map((unit) => (unit.kind === 'round' ? unit.shift + ROUNDED_BITS : 0));
  // A comparison needs a bit for the sign, and truncation a clear bit above that.
  const needed = Math.max(network.widestBits + 2, ...shifts.map((bits) => bits + 1));
  const ringBits = RINGS.find((bits) => bits >= needed);
  if (!ringBits) {
    throw new TriangleError(
      `The formula needs numbers of ${needed} bits, and the most is ${RINGS.at(-1)}. Lower its powers or narrow the ranges.`,
    );
  }
  const shapes = DEPTHS.flatMap((depth) => WIDTHS.map((width) => ({ ringBits, depth, width })))
    .filter(({ depth, width }) => depth * width <= MAX_GATES)
    .sort((a, b) => a.depth * a.width - b.depth * b.width);
  for (const shape of shapes) {
    const seats = seatUnits(network, shape);
    if (seats) return { shape, seats };
  }
  throw new TriangleError(
    `The formula needs more than ${DEPTHS.at(-1)} layers or ${MAX_GATES} comparisons. Simplify it or allow more error.`,
  );
}

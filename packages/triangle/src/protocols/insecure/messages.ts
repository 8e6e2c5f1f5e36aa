import Fraction from 'fraction.js';
import { z } from 'zod';
import { Message } from '../../link/link.ts';
import { MAX_POWER, type Sum } from '../../network/network.ts';

const whole = z.codec(z.string().regex(/^-?\d+$/), z.bigint(), { decode: BigInt, encode: String });
const fraction = z.codec(z.string().regex(/^-?\d+(\/[1-9]\d*)?$/), z.instanceof(Fraction), {
  decode: (text) => new Fraction(text),
  encode: (value) => value.toFraction(),
});
const index = z.int().min(0);
const shift = index.max(4096);

const sum = z.codec(z.object({ bias: whole, weights: z.array(z.tuple([index, whole])) }), z.custom<Sum>(), {
  decode: ({ bias, weights }) => ({ bias, weights: new Map(weights) }),
  encode: ({ bias, weights }) => ({ bias, weights: [...weights] }),
});
const unit = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('gate'), sums: z.tuple([sum, sum]) }),
  z.object({ kind: z.literal('product'), sums: z.tuple([sum, sum]) }),
  z.object({ kind: z.literal('round'), sums: z.tuple([sum]), shift }),
]);

/** Joins a power of one of a data party's own fields to a neuron, which is a sum of the network. */
const connection = z.object({ neuron: index, field: index, power: z.int().min(1).max(MAX_POWER) });
export type Connection = z.infer<typeof connection>;

/** For each row, a number for each connection or neuron. */
const table = z.array(z.array(fraction));

/** The network without its input layer, and each data party's collaboration connections. */
export const COLLABORATION_NETWORK = new Message(
  'collaboration network',
  z.object({
    units: z.array(unit),
    output: z.object({ sum, shift }),
    connections: z.array(z.array(z.object({ neuron: index, weight: fraction }))),
  }),
);
export const RETAINED_CONNECTIONS = new Message('retained connections', z.array(connection));
export const RATIOS = new Message('ratios', table);
export const RETAINED_WEIGHTS = new Message('retained weights', table);
export const POLYNOMIALS = new Message('retained polynomials', table);
export const COLLABORATION_NUMBERS = new Message('collaboration numbers', table);
export const RETAINED_SUMS = new Message('retained sums', z.array(z.array(z.tuple([index, fraction]))));
export const RESULTS = new Message('results', z.array(whole));

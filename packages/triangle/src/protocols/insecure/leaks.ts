// What the published protocols give away to a party that only reads its own messages.
import type Fraction from 'fraction.js';
import { COLLABORATOR, type Message, MODEL } from '../../link/link.ts';
import type { Envelope } from '../../link/memory.ts';
import { ONE, ZERO } from '../../numbers/exact.ts';
import { polynomialAt } from './embodiments.ts';
import {
  COLLABORATION_NETWORK,
  COLLABORATION_NUMBERS,
  type Connection,
  POLYNOMIALS,
  RATIOS,
  RETAINED_CONNECTIONS,
  RETAINED_SUMS,
  RETAINED_WEIGHTS,
} from './messages.ts';
import { firstLayerSums } from './published.ts';

/** The messages that one party sent or received. */
export function viewOf(party: string, transcript: readonly Envelope[]): Envelope[] {
  return transcript.filter(({ from, to }) => from === party || to === party);
}

export function readAll<T>(view: readonly Envelope[], message: Message<T>, from: string): T[] {
  return view
    .filter((sent) => sent.label === message.label && sent.from === from)
    .map(({ bytes }) => message.read(bytes));
}

/** For each row, one data party's weight x input for each neuron, as the collaborator holds them. */
export function sumsSeenByCollaborator(
  transcript: readonly Envelope[],
  dataParties: readonly string[],
  party: number,
): Map<number, Fraction>[] {
  const view = viewOf(COLLABORATOR, transcript);
  const [{ connections }] = readAll(view, COLLABORATION_NETWORK, MODEL);
  const numbers = readAll(view, COLLABORATION_NUMBERS, dataParties[party]).flat();
  const retained = readAll(view, RETAINED_SUMS, dataParties[party]).flat();
  return numbers.map((row, index) => firstLayerSums(connections[party], row, retained[index]));
}

/** From weight x input for some rows, the inputs: the weight is the greatest common divisor. */
export function inputsFromSums(sums: Fraction[]): Fraction[] {
  const weight = sums.reduce((a, b) => a.gcd(b), ZERO);
  return weight.equals(ZERO) ? sums : sums.map((sum) => sum.div(weight));
}

/** A retained ratio, and the retained weight that goes with it. */
export type Query = [Fraction, Fraction];

function queriesSeenBy(party: string, transcript: readonly Envelope[], connection: number): Query[] {
  const view = viewOf(party, transcript);
  const weights = readAll(view, RETAINED_WEIGHTS, MODEL).flat();
  return readAll(view, RATIOS, party)
    .flat()
    .map((ratios, row) => [ratios[connection], weights[row][connection]]);
}

/** Each query is an equation w = k r + (1 - k) c. Two with different ratios eliminate c. */
export function weightFromQueries(queries: Query[]): Fraction | undefined {
  const [k1, r1] = queries[0];
  const second = queries.find(([k]) => !k.equals(k1));
  if (!second) return undefined;
  const [k2, r2] = second;
  return k1
    .mul(r1)
    .mul(ONE.sub(k2))
    .sub(k2.mul(r2).mul(ONE.sub(k1)))
    .div(k1.sub(k2));
}

export function connectionsOf(party: string, transcript: readonly Envelope[]): Connection[] {
  return readAll(viewOf(party, transcript), RETAINED_CONNECTIONS, MODEL)[0];
}

/** A connection's weight as a data party finds it: the polynomial at ratio 1, or else from two queries. */
export function weightSeenBy(
  party: string,
  transcript: readonly Envelope[],
  connection: number,
): Fraction | undefined {
  const [polynomials] = readAll(viewOf(party, transcript), POLYNOMIALS, MODEL);
  if (polynomials) return polynomialAt(polynomials[connection], ONE);
  return weightFromQueries(queriesSeenBy(party, transcript, connection));
}

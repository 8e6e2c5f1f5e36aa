import Fraction from 'fraction.js';
import { COLLABORATOR, MODEL } from '../../link/link.ts';
import { type Network, propagate, type Sum, sumsOf, type Unit } from '../../network/network.ts';
import { nearest, ONE, power, ZERO } from '../../numbers/exact.ts';
import { batches, type Job, type Protocol } from '../protocol.ts';
import type { Embodiment } from './embodiments.ts';
import {
  COLLABORATION_NETWORK,
  COLLABORATION_NUMBERS,
  type Connection,
  RESULTS,
  RETAINED_CONNECTIONS,
  RETAINED_SUMS,
} from './messages.ts';

const BATCH_ROWS = 16;

/** The patent's random choices. */
export interface Choices {
  collaborationWeight(): Fraction;
  /** The collaboration ratio is one minus this. */
  retainedRatio(): Fraction;
}

export function randomBetween(low: number, high: number): number {
  return low + (crypto.getRandomValues(new Uint32Array(1))[0] % (high - low + 1));
}

const RANDOM: Choices = {
  collaborationWeight: () => new Fraction(randomBetween(1, 1000)),
  retainedRatio: () => new Fraction(randomBetween(55, 95), 100),
};

/** The input layer's connections, for each data party. */
function inputLayer(network: Network, job: Job): (Connection & { weight: Fraction })[][] {
  const connections = sumsOf(network).flatMap(({ weights }, neuron) =>
    [...weights]
      .filter(([wire]) => wire < network.inputs.length)
      .map(([wire, weight]) => ({ neuron, ...network.inputs[wire], weight: new Fraction(weight) })),
  );
  let end = 0;
  return job.fieldCounts.map((count) => {
    end += count;
    const shifted = connections.map((connection) => ({
      ...connection,
      field: connection.field - end + count,
    }));
    return shifted.filter(({ field }) => field >= 0 && field < count);
  });
}

function withoutInputLayer({ inputs, units, output }: Network): { units: Unit[]; output: Network['output'] } {
  const strip = ({ bias, weights }: Sum): Sum => ({
    bias,
    weights: new Map(
      [...weights].flatMap(([wire, weight]) =>
        wire < inputs.length ? [] : [[wire - inputs.length, weight]],
      ),
    ),
  });
  return {
    units: units.map((unit) => ({ ...unit, sums: unit.sums.map(strip) }) as Unit),
    output: { ...output, sum: strip(output.sum) },
  };
}

/** What one data party adds to each neuron: its retained sum, and the collaboration sum. */
export function firstLayerSums(
  connections: { neuron: number; weight: Fraction }[],
  collaborationNumbers: Fraction[],
  retainedSums: [number, Fraction][],
): Map<number, Fraction> {
  return totals([
    ...retainedSums,
    ...connections.map(({ neuron, weight }, at): [number, Fraction] => [
      neuron,
      weight.mul(collaborationNumbers[at]),
    ]),
  ]);
}

function totals(entries: [number, Fraction][]): Map<number, Fraction> {
  const sums = new Map<number, Fraction>();
  for (const [neuron, value] of entries) sums.set(neuron, value.add(sums.get(neuron) ?? ZERO));
  return sums;
}

/** The protocol as the patent gives it, in exact fractions. It leaks: see ./leaks.ts. */
export function insecurePublished(embodiment: Embodiment, choices: Choices = RANDOM): Protocol {
  return {
    check() {},

    async model(peers, job, network, deliver) {
      const slack = power(2n, -network.widestBits - 1).div(network.inputs.length + 1);
      const splits = inputLayer(network, job).map((connections) =>
        connections.map((connection) => ({
          ...connection,
          slack,
          collaborationWeight: choices.collaborationWeight(),
        })),
      );
      COLLABORATION_NETWORK.send(peers.link(COLLABORATOR), {
        ...withoutInputLayer(network),
        connections: splits.map((own) =>
          own.map(({ neuron, collaborationWeight }) => ({ neuron, weight: collaborationWeight })),
        ),
      });
      const servers = peers.dataParties.map((name, party) => {
        RETAINED_CONNECTIONS.send(
          peers.link(name),
          splits[party].map(({ neuron, field, power }) => ({ neuron, field, power })),
        );
        return embodiment.model(peers.link(name), splits[party]);
      });
      for (const _ of batches(job.rows, BATCH_ROWS)) {
        for (const serve of servers) await serve();
        await deliver(await RESULTS.receive(peers.link(COLLABORATOR)));
      }
    },

    async collaborator(peers, job, advance) {
      const network = await COLLABORATION_NETWORK.receive(peers.link(MODEL));
      for (const rows of batches(job.rows, BATCH_ROWS)) {
        advance(rows);
        const parts: [number, Fraction][][] = Array.from({ length: rows }, () => []);
        for (const [party, name] of peers.dataParties.entries()) {
          const numbers = await COLLABORATION_NUMBERS.receive(peers.link(name));
          const retained = await RETAINED_SUMS.receive(peers.link(name));
          peers.link(name).send('next', new Uint8Array());
          for (const [row, part] of parts.entries()) {
            part.push(...firstLayerSums(network.connections[party], numbers[row], retained[row]));
          }
        }
        const codes = parts.map(totals).map((sums) => {
          const firstLayer = sumsOf(network).map((_, neuron) => nearest(sums.get(neuron) ?? ZERO));
          return propagate(network, [], firstLayer).code;
        });
        RESULTS.send(peers.link(MODEL), codes);
      }
    },

    async data(peers, job, read) {
      const collaborator = peers.link(COLLABORATOR);
      const connections = await RETAINED_CONNECTIONS.receive(peers.link(MODEL));
      const weightsFor = await embodiment.data(peers.link(MODEL));
      for (const rows of batches(job.rows, BATCH_ROWS)) {
        const inputs = read(rows).map((row) =>
          connections.map(({ field, power }) => BigInt(row[field]) ** BigInt(power)),
        );
        const ratios = inputs.map((row) => row.map(() => choices.retainedRatio()));
        COLLABORATION_NUMBERS.send(
          collaborator,
          ratios.map((row, r) => row.map((k, c) => ONE.sub(k).mul(inputs[r][c]))),
        );
        const weights = await weightsFor(ratios);
        const retained = ratios.map((row, r) => [
          ...totals(row.map((k, c) => [connections[c].neuron, k.mul(inputs[r][c]).mul(weights[r][c])])),
        ]);
        RETAINED_SUMS.send(collaborator, retained);
        await collaborator.receive('next');
      }
    },
  };
}

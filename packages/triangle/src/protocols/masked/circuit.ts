import { ROUNDED_BITS } from '../../network/network.ts';
import type { Job } from '../protocol.ts';
import { multiply, openMasked, truncate } from './gadgets.ts';
import type { Party } from './party.ts';
import type { Ring } from './ring.ts';
import { inputWires, type Shape, sumsPerLayer, unitsPerLayer, wiresPerLayer } from './shape.ts';
import { concat, split, type Words } from './words.ts';

const BATCH_BYTES = 4 << 20;
const MAX_BATCH_ROWS = 8192;

/** Bits are packed 32 rows to a word, so a batch is filled up with rows of zeros, whose results are dropped. */
export const padded = (rows: number): number => Math.ceil(rows / 32) * 32;

export function batchRows(shape: Shape, job: Job): number {
  const elements = inputWires(job) + shape.depth * (wiresPerLayer(shape) + sumsPerLayer(shape));
  return padded(Math.min(MAX_BATCH_ROWS, BATCH_BYTES / (elements * (shape.ringBits / 8))));
}

/** One party's side of a network of a standard shape. */
export class Circuit {
  readonly #party: Party;
  readonly #ring: Ring;
  readonly #shape: Shape;
  readonly #job: Job;
  readonly #weights: Words[] = [];

  constructor(party: Party, ring: Ring, shape: Shape, job: Job) {
    this.#party = party;
    this.#ring = ring;
    this.#shape = shape;
    this.#job = job;
  }

  /** Splits each weight into a random collaboration weight and the retained rest. Only the model party has any. */
  async shareWeights(matrices: bigint[][] = []): Promise<void> {
    const [ring, shape] = [this.#ring, this.#shape];
    for (let layer = 0; layer <= shape.depth; layer++) {
      const columns = inputWires(this.#job) + layer * wiresPerLayer(shape);
      const length = (layer < shape.depth ? sumsPerLayer(shape) : 1) * columns * ring.limbs;
      this.#weights.push(
        await this.#party.dealt('retained weights', length, ring, () => ring.encode(matrices[layer])),
      );
    }
  }

  /** From shares of the inputs, a line of `rows` for each, to shares of the results' codes. */
  async run(inputs: Words, rows: number): Promise<Words> {
    const [party, ring] = [this.#party, this.#ring];
    const { gate, product, round } = unitsPerLayer(this.#shape);
    const ones = ring.fromBits(new Uint32Array(rows / 32).fill(0xffffffff));
    const opened: Words[] = [ones];
    const masks: Words[] = [new Uint32Array(ones.length)];

    // With X = x + r open, Wx = WX - Wr: each evaluator has a share of W, and Wr is dealt.
    const weigh = async (weights: Words, newWires: Words): Promise<Words> => {
      const wires = await openMasked(party, 'masked values', newWires, ring);
      opened.push(wires.opened);
      masks.push(wires.mask);
      const sums = ring.matrix(weights, concat(opened), rows);
      const weighMasks = (): Words => ring.matrix(weights, concat(masks), rows);
      return ring.subtract(sums, await party.dealt('weighted masks', sums.length, ring, weighMasks));
    };

    let wires = inputs;
    for (const weights of this.#weights.slice(0, -1)) {
      const [tests, wide, gated, left, right] = split(
        await weigh(weights, wires),
        gate,
        round,
        gate,
        product,
        product,
      );
      const [passes, rounded] = await truncate(party, ring, [
        { share: tests, keep: 1 },
        { share: wide, keep: ROUNDED_BITS },
      ]);
      wires = concat([await multiply(party, ring, concat([passes, left]), concat([gated, right])), rounded]);
    }
    const output = await weigh(this.#weights[this.#shape.depth], wires);
    const [codes] = await truncate(party, ring, [{ share: output, keep: this.#job.resultBits }]);
    return codes;
  }
}

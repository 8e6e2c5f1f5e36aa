import { PHONES, SCORES_PER_FRAME as SIZE } from '@sotto/speech';
import { GUESS, LATER, triphoneOf } from './labels.ts';

/** For first frames and then for later frames: 64 sums and a count. */
export type Sums = Float64Array;
export const SUMS_LENGTH = 2 * (SIZE + 1);

export function total(all: Iterable<Sums>): Sums {
  const result = new Float64Array(SUMS_LENGTH);
  for (const sums of all) for (let k = 0; k < SUMS_LENGTH; k++) result[k] += sums[k];
  return result;
}

/** What Gaussians with one shared diagonal covariance need to know of aligned frames. */
export class Statistics {
  readonly byTriphone = new Map<number, Sums>();
  readonly #squares = new Float64Array(SIZE);

  add(vectors: Float32Array, labels: Int32Array): void {
    labels.forEach((label, frame) => {
      if (label & GUESS) return;
      const sums = this.byTriphone.get(triphoneOf(label)) ?? new Float64Array(SUMS_LENGTH);
      this.byTriphone.set(triphoneOf(label), sums);
      const start = (label & LATER) * (SIZE + 1);
      for (let k = 0; k < SIZE; k++) {
        const value = vectors[frame * SIZE + k];
        sums[start + k] += value;
        this.#squares[k] += value * value;
      }
      sums[start + SIZE]++;
    });
  }

  /** One over the variance of each dimension, within phones. */
  precisions(): Float64Array {
    const scatter = this.#squares.slice();
    let frames = 0;
    for (const sums of this.byPhone().values()) {
      for (const start of [0, SIZE + 1]) {
        frames += sums[start + SIZE];
        for (let k = 0; k < SIZE; k++) scatter[k] -= sums[start + k] ** 2 / Math.max(1, sums[start + SIZE]);
      }
    }
    return scatter.map((value) => frames / (value + 1));
  }

  byPhone(): Map<number, Sums> {
    const groups = Map.groupBy(this.byTriphone, ([triphone]) => phonesOf(triphone)[1]);
    return new Map([...groups].map(([phone, group]) => [phone, total(group.map(([, sums]) => sums))]));
  }
}

export function phonesOf(triphone: number): [left: number, phone: number, right: number] {
  const count = PHONES.length;
  return [Math.floor(triphone / count ** 2), Math.floor(triphone / count) % count, triphone % count];
}

import type { Point } from './lattice.ts';
import { SLOT } from './word-tree.ts';

const HISTOGRAM_BINS = 64;

/** The open paths at one frame: the best for each branch, with the point at which its word began. */
export class Paths {
  count = 0;
  /** The index of the best. */
  best = 0;
  bestScore = -Infinity;
  /** Each is a branch in the tree of its origin's context. */
  readonly branches: Int32Array;
  readonly origins: Point[] = [];
  /** These include the branch's look-ahead. */
  readonly scores: Float64Array;
  readonly #histogram = new Int32Array(HISTOGRAM_BINS);

  constructor(capacity: number) {
    this.branches = new Int32Array(capacity);
    this.scores = new Float64Array(capacity);
  }

  clear(): void {
    this.count = 0;
    this.bestScore = -Infinity;
  }

  offer(branch: number, origin: Point, score: number): void {
    const { context } = origin;
    let slot = context.branches[branch + SLOT];
    if (slot >= this.count || this.branches[slot] !== branch || this.origins[slot].context !== context) {
      if (this.count === this.scores.length) return;
      slot = this.count++;
      context.branches[branch + SLOT] = slot;
      this.branches[slot] = branch;
    } else if (score <= this.scores[slot]) return;
    this.origins[slot] = origin;
    this.scores[slot] = score;
    if (score > this.bestScore) {
      this.bestScore = score;
      this.best = slot;
    }
  }

  /** The widest beam, up to `beam`, that holds about `limit` paths. */
  beamFor(limit: number, beam: number): number {
    if (this.count <= limit) return beam;
    const histogram = this.#histogram.fill(0);
    for (let i = 0; i < this.count; i++) {
      const bin = ((this.bestScore - this.scores[i]) * HISTOGRAM_BINS) / beam;
      if (bin < HISTOGRAM_BINS) histogram[bin | 0]++;
    }
    let bins = 0;
    for (let held = 0; held < limit && bins < HISTOGRAM_BINS;) held += histogram[bins++];
    return (beam * bins) / HISTOGRAM_BINS;
  }
}

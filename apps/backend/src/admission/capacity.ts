/** A live speaker sends a block this often. */
export const PACE_SECONDS = 1.44;
/** The rest of the engine's time absorbs bursts, and prepares newcomers' keys. */
const UTILISATION = 0.8;
/** However slow the machine, its one user may reload the page or run the command again without waiting. */
const LEAST_SPEAKERS = 4;
const REMEMBERED_BLOCKS = 31;

/** How many live speakers an engine keeps up with, by the median time of its latest blocks. */
export class Capacity {
  readonly #blockSeconds: number[] = [];

  record(seconds: number): void {
    if (this.#blockSeconds.push(seconds) > REMEMBERED_BLOCKS) this.#blockSeconds.shift();
  }

  speakers(concurrency: number): number {
    const sorted = this.#blockSeconds.toSorted((a, b) => a - b);
    const median = sorted[(sorted.length - 1) >> 1] ?? PACE_SECONDS * UTILISATION;
    return Math.max(LEAST_SPEAKERS, Math.floor((concurrency * PACE_SECONDS * UTILISATION) / median));
  }
}

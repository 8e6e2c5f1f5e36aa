import type { Plan } from '@sotto/dpn-core';

/** A live speaker sends a block this often. */
export const PACE_SECONDS = 1.44;
/** The rest of the engine's time absorbs bursts, prepares newcomers' keys, and carries the spare places. */
const UTILISATION = 0.8;
/** However slow the machine, its one user may reload the page or run the command again without waiting. */
const LEAST_SPEAKERS = 4;
const REMEMBERED_BLOCKS = 31;
/** Until a model has been timed, each of its speakers is thought to need a thread. */
const UNTIMED_SECONDS = PACE_SECONDS * UTILISATION;

/** How many live speakers an engine keeps up with, by the median time of each model's latest blocks. */
export class Capacity {
  readonly #timings = new WeakMap<Plan, { latest: number[]; median: number }>();
  #lastMedian = UNTIMED_SECONDS;

  record(plan: Plan, seconds: number): void {
    const latest = [...(this.#timings.get(plan)?.latest ?? []), seconds].slice(-REMEMBERED_BLOCKS);
    this.#lastMedian = latest.toSorted((a, b) => a - b)[(latest.length - 1) >> 1];
    this.#timings.set(plan, { latest, median: this.#lastMedian });
  }

  /** `inUse` has each live speaker's plan, so that a cheap model's blocks make no room for a dear one's speakers. */
  speakers(concurrency: number, inUse: Plan[]): number {
    const total = inUse.reduce((sum, plan) => sum + (this.#timings.get(plan)?.median ?? UNTIMED_SECONDS), 0);
    const seconds = inUse.length > 0 ? total / inUse.length : this.#lastMedian;
    return Math.max(LEAST_SPEAKERS, Math.floor((concurrency * PACE_SECONDS * UTILISATION) / seconds));
  }
}

/**
 * Whether a newcomer may join the live speakers, who are at the addresses `holders`. One address may fill every
 * place, since it may be an office. While one holds most of them, a quarter as many again are spare: one for each
 * other address. So it cannot shut the others out, and nobody is displaced.
 */
export function hasPlace(places: number, holders: string[], address: string): boolean {
  if (holders.length < places) return true;
  if (holders.length >= Math.floor(places / UTILISATION) || holders.includes(address)) return false;
  const shares = Map.groupBy(holders, (holder) => holder).values();
  return shares.some(({ length }) => length > places / 2);
}

/** Seeded, so that a run can be repeated: Marsaglia's 32-bit xorshift. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** Uniform from -1 to 1. */
  signed(): number {
    let state = this.#state;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.#state = state;
    return state / 2 ** 31;
  }

  between(low: number, high: number): number {
    return low + ((high - low) * (this.signed() + 1)) / 2;
  }

  integer(low: number, beyond: number): number {
    return Math.floor(this.between(low, beyond));
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.integer(0, items.length)];
  }
}

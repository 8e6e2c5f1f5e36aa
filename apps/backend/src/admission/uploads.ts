import { Refusal } from '../refusal.ts';

/**
 * Counts the key uploads under way, which bounds the memory of their bodies. An address may hold twice as many
 * places as are free: alone it gets two thirds of them, and it cannot shut the others out.
 */
export class Uploads {
  readonly #byAddress = new Map<string, number>();
  #free: number;

  constructor(places: number) {
    this.#free = places;
  }

  #count(address: string): number {
    return this.#byAddress.get(address) ?? 0;
  }

  check(address: string): void {
    if (this.#free === 0) throw new Refusal('busy', 'The server is receiving all the keys that it can.', 2);
    if (this.#count(address) >= 2 * this.#free)
      throw new Refusal('too-many', 'Too many keys are on their way from this address.', 2);
  }

  /** Takes a place until the result is disposed of. */
  begin(address: string): Disposable {
    this.check(address);
    this.#change(address, 1);
    return { [Symbol.dispose]: () => this.#change(address, -1) };
  }

  #change(address: string, by: number): void {
    const count = this.#count(address) + by;
    this.#free -= by;
    if (count > 0) this.#byAddress.set(address, count);
    else this.#byAddress.delete(address);
  }
}

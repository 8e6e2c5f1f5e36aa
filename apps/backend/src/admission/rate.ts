import type { Request } from 'express';
import { type ClientRateLimitInfo, ipKeyGenerator, MemoryStore, type Options } from 'express-rate-limit';
import { Refusal } from '../refusal.ts';

/** Who a request counts against: an IPv4 address or an IPv6 /56, as the trusted proxies report it. */
export const addressOf = (request: Request): string => ipKeyGenerator(request.ip ?? '');

/** How often each address may do one thing in a minute. */
export class Rate {
  readonly #store = new MemoryStore();
  readonly #perMinute: number;
  readonly #things: string;

  constructor(perMinute: number, things: string) {
    this.#store.init({ windowMs: 60_000 } as Options);
    this.#perMinute = perMinute;
    this.#things = things;
  }

  async take(address: string): Promise<void> {
    this.#judge(await this.#store.increment(address));
  }

  /** Refuses if `take` would, and counts nothing. */
  async check(address: string): Promise<void> {
    const used = await this.#store.get(address);
    if (used) this.#judge({ ...used, totalHits: used.totalHits + 1 });
  }

  #judge({ totalHits, resetTime }: ClientRateLimitInfo): void {
    if (totalHits <= this.#perMinute) return;
    const seconds = Math.max(1, Math.ceil((Number(resetTime) - Date.now()) / 1000));
    throw new Refusal(
      'too-many',
      `An address is allowed ${this.#perMinute} ${this.#things} a minute.`,
      seconds,
    );
  }
}

/** Holds one link's messages until they are asked for. */
export class Mailbox {
  readonly #arrived = new Map<string, Uint8Array[]>();
  readonly #waiting = new Map<string, PromiseWithResolvers<Uint8Array>>();
  #failure: Error | undefined;
  #heldBytes = 0;

  get heldBytes(): number {
    return this.#heldBytes;
  }

  get isAwaited(): boolean {
    return this.#waiting.size > 0;
  }

  put(label: string, bytes: Uint8Array): void {
    const waiter = this.#waiting.get(label);
    this.#waiting.delete(label);
    if (waiter) waiter.resolve(bytes);
    else {
      this.#arrived.getOrInsert(label, []).push(bytes);
      this.#heldBytes += bytes.length;
    }
  }

  async take(label: string): Promise<Uint8Array> {
    const bytes = this.#arrived.get(label)?.shift();
    if (bytes) {
      this.#heldBytes -= bytes.length;
      return bytes;
    }
    if (this.#failure) throw this.#failure;
    const waiter = Promise.withResolvers<Uint8Array>();
    this.#waiting.set(label, waiter);
    return waiter.promise;
  }

  /** Nothing more will come. What has come can still be taken. */
  close(failure: Error): void {
    this.#failure ??= failure;
    for (const waiter of this.#waiting.values()) waiter.reject(this.#failure);
    this.#waiting.clear();
  }
}

import { type Read, reader } from './bytes.ts';

/** Bytes that arrive in order, of which the first can be looked at before they are passed on. */
export class Pipe {
  /** How many bytes have arrived. */
  size = 0;
  readonly #source: AsyncIterator<Uint8Array>;
  readonly #head: Uint8Array<ArrayBuffer>[] = [];

  constructor(bytes: AsyncIterable<Uint8Array>) {
    this.#source = bytes[Symbol.asyncIterator]();
  }

  /** Waits for the bytes asked for, and keeps everything up to them. Only for use before `stream`. */
  readonly read: Read = async (start, length) => reader(await this.#keep(start + length))(start, length);

  /** Waits for the end. */
  whole(): Promise<Blob> {
    return this.#keep(Infinity);
  }

  /** All the bytes, from the first. `edit` may change them in place. */
  stream(edit?: (bytes: Uint8Array, start: number) => void): ReadableStream<Uint8Array> {
    const head = [...this.#head];
    let start = 0;
    return new ReadableStream({
      pull: async (controller) => {
        const bytes = head.shift() ?? (await this.#next());
        if (!bytes) return controller.close();
        edit?.(bytes, start);
        start += bytes.length;
        controller.enqueue(bytes);
      },
    });
  }

  async #next(): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const { done, value } = await this.#source.next();
    if (done) return undefined;
    this.size += value.length;
    return new Uint8Array(value);
  }

  async #keep(size: number): Promise<Blob> {
    while (this.size < size) {
      const bytes = await this.#next();
      if (!bytes) break;
      this.#head.push(bytes);
    }
    return new Blob(this.#head);
  }
}

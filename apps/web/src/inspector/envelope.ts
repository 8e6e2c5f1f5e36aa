const PEAKS_PER_SECOND = 100;
const PEAKS_PER_PAGE = 4096;

/** The outline of a recording: its peak in every 10 ms, which takes 1.4 MB an hour. */
export class Envelope {
  readonly #sampleRate: number;
  readonly #pages: Float32Array[] = [];
  #sampleCount = 0;

  constructor(sampleRate: number) {
    this.#sampleRate = sampleRate;
  }

  push(chunk: Float32Array): void {
    for (let i = 0; i < chunk.length;) {
      const index = Math.floor(((this.#sampleCount + i) * PEAKS_PER_SECOND) / this.#sampleRate);
      const next = Math.ceil(((index + 1) * this.#sampleRate) / PEAKS_PER_SECOND) - this.#sampleCount;
      let peak = this.#at(index);
      for (const end = Math.min(next, chunk.length); i < end; i++) peak = Math.max(peak, Math.abs(chunk[i]));
      const page = Math.floor(index / PEAKS_PER_PAGE);
      this.#pages[page] ??= new Float32Array(PEAKS_PER_PAGE);
      this.#pages[page][index % PEAKS_PER_PAGE] = peak;
    }
    this.#sampleCount += chunk.length;
  }

  async *tap(chunks: AsyncIterable<Float32Array>): AsyncGenerator<Float32Array> {
    for await (const chunk of chunks) {
      this.push(chunk);
      yield chunk;
    }
  }

  between(startSeconds: number, endSeconds: number): number[] {
    const first = Math.round(startSeconds * PEAKS_PER_SECOND);
    return Array.from({ length: Math.round(endSeconds * PEAKS_PER_SECOND) - first }, (_, i) =>
      this.#at(first + i),
    );
  }

  #at(index: number): number {
    return this.#pages[Math.floor(index / PEAKS_PER_PAGE)]?.[index % PEAKS_PER_PAGE] ?? 0;
  }
}

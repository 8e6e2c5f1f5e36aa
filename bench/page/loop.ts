import { appendFile, writeFile } from 'node:fs/promises';
import { type Answer, isBlock, type Relay } from '../../e2e/rig/relay.ts';
import { type Clip, wav } from '../../e2e/rig/sample.ts';
import { wavBytes } from '../../packages/client/src/files/fixtures/wav.ts';

const WAV_HEADER_BYTES = 44;

/**
 * A long recording that costs the server little: a clip, padded to whole blocks and repeated. Every lap then
 * holds the same blocks, so replies to the first lap are right for the others too.
 */
export class Loop {
  readonly lapSeconds: number;
  readonly laps: number;
  readonly #lap: Clip;
  readonly #lapBlocks: number;

  constructor({ sampleRate, samples }: Clip, hopSeconds: number, leastSeconds: number) {
    this.#lapBlocks = Math.ceil(samples.length / sampleRate / hopSeconds);
    this.lapSeconds = this.#lapBlocks * hopSeconds;
    this.laps = Math.max(2, Math.ceil(leastSeconds / this.lapSeconds));
    this.#lap = { sampleRate, samples: new Float32Array(Math.round(this.lapSeconds * sampleRate)) };
    this.#lap.samples.set(samples);
  }

  async write(path: string): Promise<void> {
    const { sampleRate } = this.#lap;
    const lap = wav(this.#lap).subarray(WAV_HEADER_BYTES);
    const bytes = this.laps * lap.length;
    await writeFile(
      path,
      wavBytes([new Float32Array()], { sampleRate, lengths: [WAV_HEADER_BYTES - 8 + bytes, bytes] }),
    );
    for (let i = 0; i < this.laps; i++) await appendFile(path, lap);
  }

  /** Has the server compute the first lap and the last, and answers the others at once with the first's replies. */
  replayThrough(relay: Relay): void {
    const replies: Promise<Answer>[] = [];
    let count = 0;
    relay.meddle = (sent, forward) => {
      relay.log.length = 0; // It would grow by half a gigabyte an hour.
      if (!isBlock(sent)) return forward();
      const index = count++;
      if (index >= (this.laps - 1) * this.#lapBlocks) return forward();
      replies[index % this.#lapBlocks] ??= forward();
      return replies[index % this.#lapBlocks];
    };
  }
}

// Runs on the audio thread. The first message is the SDK's port, and the second ends the take.

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

/** About 20 ms: the longest that a finished block waits here. */
const CHUNK_SAMPLES = 1024;

class Capture extends AudioWorkletProcessor {
  readonly #chunk = new Float32Array(CHUNK_SAMPLES);
  #filled = 0;
  #sdk?: MessagePort;
  /** Audio from before the SDK's port arrived. */
  readonly #early: (Float32Array | null)[] = [];
  #ended = false;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<MessagePort | null>): void => {
      if (data) {
        this.#sdk = data;
        for (const chunk of this.#early.splice(0)) data.postMessage(chunk);
      } else {
        this.#ended = true;
        if (this.#filled > 0) this.#send(this.#chunk.slice(0, this.#filled));
        this.#send(null);
      }
    };
  }

  process([[samples = []]]: (Float32Array | number[])[][]): boolean {
    if (this.#ended) return false;
    for (const sample of samples) {
      this.#chunk[this.#filled++] = sample;
      if (this.#filled < CHUNK_SAMPLES) continue;
      this.#send(this.#chunk.slice());
      this.#filled = 0;
    }
    return true;
  }

  #send(chunk: Float32Array | null): void {
    if (this.#sdk) this.#sdk.postMessage(chunk);
    else this.#early.push(chunk);
    this.port.postMessage(chunk);
  }
}

registerProcessor('capture', Capture);

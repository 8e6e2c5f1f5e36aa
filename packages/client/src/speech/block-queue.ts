import type { Framing } from './task.ts';

export interface Block {
  index: number;
  /** blockFrames x channels, with zeros before the recording's start and after its end. */
  features: Float32Array;
  /** The frames of the recording that it answers for: a whole hop, except at the end. */
  firstFrame: number;
  frames: number;
}

/** Cuts features into overlapping blocks, at places that depend on nothing but their count. */
export class BlockQueue {
  readonly #framing: Framing;
  #frames: Float32Array[] = [];
  #dropped = 0;
  #index = 0;
  isEnded = false;

  constructor(framing: Framing) {
    this.#framing = framing;
  }

  get frameCount(): number {
    return this.#dropped + this.#frames.length;
  }

  get waitingFrames(): number {
    return this.#frames.length;
  }

  push(features: Float32Array): void {
    const { channels } = this.#framing;
    for (let at = 0; at < features.length; at += channels)
      this.#frames.push(features.subarray(at, at + channels));
  }

  /** The next block, if all of its frames are here or no more will come. */
  take(): Block | undefined {
    const { channels, blockFrames, hopFrames, delayFrames } = this.#framing;
    const firstFrame = this.#index * hopFrames;
    const start = firstFrame - delayFrames;
    if (this.isEnded ? firstFrame >= this.frameCount : start + blockFrames > this.frameCount)
      return undefined;
    const features = new Float32Array(blockFrames * channels);
    for (let frame = 0; frame < blockFrames; frame++)
      features.set(this.#frames[start + frame - this.#dropped] ?? [], frame * channels);
    const frames = Math.min(hopFrames, this.frameCount - firstFrame);
    this.#dropped += this.#frames.splice(0, Math.max(0, start + hopFrames - this.#dropped)).length;
    return { index: this.#index++, features, firstFrame, frames };
  }
}

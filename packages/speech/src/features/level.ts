/** One decibel, as a natural logarithm of power. */
export const DECIBEL = Math.LN10 / 10;
/** What a running mean keeps from one frame to the next: it forgets in about four seconds. */
export const RETENTION = 1 - 1 / 130;

const LOUDNESS_EXPONENT = 0.4;
const FLOOR_RISE = 0.15 * DECIBEL;
const DEEPEST_FLOOR = 40 * DECIBEL;
const LEAST_HEADROOM = 15 * DECIBEL;

/**
 * Follows the level of the speech, from past frames only. Frames count by their loudness, so pauses hardly
 * move it and the first word after a silence sets it. Only differences of level are used, never a threshold.
 */
export class LevelTracker {
  /** The log power of typical speech. In steady noise it stays well above the noise. */
  reference = 0;
  /** How much the last frame tells of the voice and the microphone; on the scale of `referenceWeight`. */
  speechWeight = 0;
  referenceWeight = 0;
  #sum = 0;
  #weight = 0;
  #floor = Number.POSITIVE_INFINITY;

  add(level: number): void {
    const loudness = Math.exp(LOUDNESS_EXPONENT * level);
    this.#sum = RETENTION * this.#sum + loudness * level;
    this.#weight = RETENTION * this.#weight + loudness;
    const mean = this.#sum / this.#weight;
    this.#floor = Math.max(Math.min(level, this.#floor + FLOOR_RISE), mean - DEEPEST_FLOOR);
    this.reference = Math.max(mean, this.#floor + LEAST_HEADROOM);
    const prominence = (level - this.#floor - 3 * DECIBEL) / (8 * DECIBEL);
    this.speechWeight = loudness * Math.min(1, Math.max(0, prominence));
    this.referenceWeight = Math.exp(LOUDNESS_EXPONENT * this.reference);
  }
}

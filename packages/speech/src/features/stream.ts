import type { Resampler } from '../resample.ts';
import { FEATURE_KIND, FRAME_SAMPLES, SAMPLE_RATE } from './format.ts';
import { FRONT_ENDS, type FrameEncoder, type FrontEnd } from './front-ends.ts';

const LOWEST_RATE = 8000;
const HIGHEST_RATE = 96000;

/**
 * Mono audio in, a front end's numbers for each 30 ms out, frame after frame. They do not depend on how the
 * audio is cut into chunks, and their number depends only on the number of samples.
 */
export class FeatureStream {
  readonly #encoder: FrameEncoder;
  readonly #resampler: Resampler | undefined;
  #pending: Float32Array = new Float32Array();
  #primingSamples: number;
  #isOpen = true;

  /** No frame comes out until `primingFrames` are in, or the stream ends. */
  static async create(
    sampleRate: number,
    frontEnd: FrontEnd = FEATURE_KIND,
    primingFrames = 0,
  ): Promise<FeatureStream> {
    if (!Number.isInteger(sampleRate) || sampleRate < LOWEST_RATE || sampleRate > HIGHEST_RATE) {
      throw new RangeError(
        `The sample rate is ${sampleRate} Hz. Convert the audio to a whole rate from ${LOWEST_RATE} to ${HIGHEST_RATE} Hz.`,
      );
    }
    const encoder = await FRONT_ENDS[frontEnd].start();
    if (sampleRate === SAMPLE_RATE) return new FeatureStream(encoder, primingFrames);
    const { Resampler } = await import('../resample.ts');
    return new FeatureStream(encoder, primingFrames, await Resampler.create(sampleRate, SAMPLE_RATE));
  }

  private constructor(encoder: FrameEncoder, primingFrames: number, resampler?: Resampler) {
    this.#primingSamples = primingFrames * FRAME_SAMPLES;
    this.#encoder = encoder;
    this.#resampler = resampler;
  }

  /** Takes samples from -1 to 1, and returns the frames that they complete. */
  push(samples: Float32Array): Float32Array {
    this.#checkOpen();
    const bounded = new Float32Array(samples.length);
    for (let i = 0; i < samples.length; i++) {
      // Decoders overshoot full scale a little, which is kept.
      if (Number.isFinite(samples[i])) bounded[i] = Math.max(-4, Math.min(4, samples[i]));
    }
    return this.#encode(this.#resampler?.push(bounded) ?? bounded, false);
  }

  /** Ends the stream, and returns the frames that remain; the last is filled up with silence. */
  flush(): Float32Array {
    this.#checkOpen();
    const features = this.#encode(this.#resampler?.flush() ?? new Float32Array(), true);
    this.close();
    return features;
  }

  close(): void {
    if (this.#isOpen) this.#resampler?.close();
    this.#isOpen = false;
  }

  #checkOpen(): void {
    if (!this.#isOpen)
      throw new Error('This feature stream has ended. Create another for the next recording.');
  }

  #encode(samples: Float32Array, isLast: boolean): Float32Array {
    const length = this.#pending.length + samples.length;
    const ready = length < this.#primingSamples ? 0 : Math.floor(length / FRAME_SAMPLES);
    const whole = (isLast ? Math.ceil(length / FRAME_SAMPLES) : ready) * FRAME_SAMPLES;
    const joined = new Float32Array(Math.max(length, whole));
    joined.set(this.#pending);
    joined.set(samples, this.#pending.length);
    this.#pending = joined.slice(whole);
    if (whole > 0 && this.#primingSamples > 0) {
      this.#encoder.prime?.(joined.subarray(0, this.#primingSamples));
      this.#primingSamples = 0;
    }
    return this.#encoder.encode(joined.subarray(0, whole));
  }
}

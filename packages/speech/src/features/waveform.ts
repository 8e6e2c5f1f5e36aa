import { FEATURE_LIMIT, FRAME_SAMPLES } from './format.ts';
import { DECIBEL, LevelTracker } from './level.ts';

/** Four ciphertexts of 64 channels, of which a frame's 240 samples fill the first 60 each. */
export const WAVEFORM_CHANNELS = 256;
const SAMPLES = FRAME_SAMPLES / 2;
const STEP = 80;
const PRE_EMPHASIS = 0.95;
/** Below the rounding noise of 16-bit audio. */
const LEAST_POWER = 1e-10;
/** The output's power falls in a straight line with the input's decibels, and would reach zero this far down. */
const DYNAMIC_RANGE = 44 * DECIBEL;
const SPEECH_POWER = 0.8;

function powerOf(samples: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i] * samples[i];
  return sum / samples.length + LEAST_POWER;
}

/**
 * Turns frames of 16 kHz audio into the waveform at 8 kHz, pre-emphasised, with a gain that is set every 10 ms
 * and so 10 ms late. Sample n of a frame is channel 64 (n mod 4) + floor(n / 4): slots then follow time, and a
 * rotation slides a filter along the waveform.
 */
export class WaveformEncoder {
  readonly #level = new LevelTracker();
  /** The last step of the frame before, then this frame. */
  readonly #recent = new Float32Array(STEP + SAMPLES);
  #lastInput = 0;
  #lastHalved = 0;
  #gain = 0;

  /** Takes whole frames. */
  encode(samples: Float32Array): Float32Array {
    const frames = samples.length / FRAME_SAMPLES;
    const output = new Float32Array(frames * WAVEFORM_CHANNELS);
    for (let frame = 0; frame < frames; frame++) {
      this.#take(samples.subarray(frame * FRAME_SAMPLES, (frame + 1) * FRAME_SAMPLES));
      this.#amplify(output.subarray(frame * WAVEFORM_CHANNELS));
    }
    return output;
  }

  /** The filter before halving is gentle on purpose: sibilants, which lie above 4 kHz, fold down and are still heard. */
  #take(frame: Float32Array): void {
    const recent = this.#recent.copyWithin(0, SAMPLES);
    let [input, before] = [this.#lastInput, this.#lastHalved];
    for (let n = 0; n < SAMPLES; n++) {
      const halved = (input + 2 * frame[2 * n] + frame[2 * n + 1]) / 4;
      recent[STEP + n] = halved - PRE_EMPHASIS * before;
      input = frame[2 * n + 1];
      before = halved;
    }
    [this.#lastInput, this.#lastHalved] = [input, before];
    this.#level.add(Math.log(powerOf(recent.subarray(STEP))));
  }

  /** Each step counts towards the gains at both of its ends, so a sudden sound cannot meet the gain of silence. */
  #amplify(output: Float32Array): void {
    const recent = this.#recent;
    for (let start = 0; start < SAMPLES; start += STEP) {
      const power = powerOf(recent.subarray(start, start + 2 * STEP));
      const wanted = SPEECH_POWER * (1 + (Math.log(power) - this.#level.reference) / DYNAMIC_RANGE);
      const gain = Math.sqrt(Math.max(0.02, Math.min(1, wanted)) / power);
      const slope = (gain - this.#gain) / STEP;
      for (let n = start; n < start + STEP; n++) {
        const sample = recent[n] * (this.#gain + slope * (n - start));
        output[64 * (n & 3) + (n >> 2)] = Math.max(-FEATURE_LIMIT, Math.min(FEATURE_LIMIT, sample));
      }
      this.#gain = gain;
    }
  }
}

import { type Analyser, BANDS, LANES } from './analyser.ts';
import { FEATURE_COUNT, FEATURE_LIMIT, FRAME_RMS_LIMIT, FRAME_SAMPLES } from './format.ts';
import { type FeatureSet, LAYOUTS, type Source, type Term } from './layout.ts';
import { DECIBEL, LevelTracker, RETENTION } from './level.ts';

/** Below the rounding noise of 16-bit audio. */
const LEAST_POWER = 1e-10;
/** Anything this far under the speech looks the same, be it a quiet room or digital silence. */
const DYNAMIC_RANGE = 50 * DECIBEL;
/** An energy of zero stands for a frame this far under the speech, so that all-zero padding is like a pause. */
const ZERO_LEVEL = 15 * DECIBEL;
/** The usual spectrum counts as this many frames of speech in the running mean. */
const PRIOR_FRAMES = 15;

const COSINES = Float64Array.from({ length: BANDS * BANDS }, (_, index) => {
  const quefrency = Math.floor(index / BANDS);
  return Math.cos((Math.PI * quefrency * ((index % BANDS) + 0.5)) / BANDS) / BANDS;
});

/** Where each source's mean, slope and curvature start in the table of logarithms, and how many bands it has. */
const PLACES: Record<Source, { start: number; bands: number }> = {
  mel: { start: 0, bands: BANDS },
  envelope: { start: 3 * BANDS, bands: BANDS },
  excitation: { start: 6 * BANDS, bands: 1 },
  lag: { start: 6 * BANDS + 3, bands: 1 },
  gain: { start: 6 * BANDS + 4, bands: 1 },
};

interface Channel extends Term {
  start: number;
  bands: number;
  isEnergy: boolean;
  isCentred: boolean;
  sum: number;
}

/** Turns frames of 16 kHz audio into bounded features that depend little on the level and the microphone. */
export class FeatureEncoder {
  readonly #analyser: Analyser;
  readonly #channels: Channel[];
  readonly #level = new LevelTracker();
  readonly #logs = new Float64Array(6 * BANDS + 5);
  #weight = 0;

  constructor(analyser: Analyser, set: FeatureSet = 'both') {
    this.#analyser = analyser;
    this.#channels = LAYOUTS[set].map(({ source, time, quefrency, usual, spread }) => {
      const { start, bands } = PLACES[source];
      const isCentred = time === 0 && source !== 'gain';
      const isEnergy = isCentred && quefrency === 0 && source !== 'lag';
      return {
        source,
        time,
        quefrency,
        usual,
        spread,
        start: start + time * bands,
        bands,
        isEnergy,
        isCentred,
        sum: 0,
      };
    });
  }

  /** Lets the running means hear the start of a recording, which `encode` must then be given again. */
  prime(samples: Float32Array): void {
    this.encode(samples);
    this.#analyser.restart(1);
  }

  /** Encodes the whole frames in `samples`, which follow those of the last call. */
  encode(samples: Float32Array): Float32Array {
    const frames = Math.floor(samples.length / FRAME_SAMPLES);
    const features = new Float32Array(frames * FEATURE_COUNT);
    for (let frame = 0; frame < frames; frame++) {
      this.#analyser.analyse(samples.subarray(frame * FRAME_SAMPLES, (frame + 1) * FRAME_SAMPLES));
      const level = this.#takeLogarithms();
      this.#writeFrame(level, features.subarray(frame * FEATURE_COUNT, (frame + 1) * FEATURE_COUNT));
    }
    return features;
  }

  /** Fills the table of logarithms, and returns the frame's level. */
  #takeLogarithms(): number {
    const { melPower, envelopePower, excitationPower, pitch } = this.#analyser;
    let total = 0;
    for (let at = 0; at < melPower.length; at += LANES)
      total += melPower[at] + melPower[at + 1] + melPower[at + 2];
    const level = Math.log(total / (3 * BANDS) + LEAST_POWER);
    this.#level.add(level);
    const floor = Math.exp(this.#level.reference - DYNAMIC_RANGE) + LEAST_POWER;
    this.#acrossSubframes(melPower, floor, PLACES.mel.start);
    this.#acrossSubframes(envelopePower, 0, PLACES.envelope.start);
    // A mel band adds up several bins, so the same floor is lower as an energy.
    this.#acrossSubframes(excitationPower, floor / 8, PLACES.excitation.start);
    this.#logs[PLACES.lag.start] = Math.log(pitch[0]);
    this.#logs[PLACES.gain.start] = pitch[1];
    return level;
  }

  #acrossSubframes(power: Float32Array, floor: number, start: number): void {
    const bands = power.length / LANES;
    for (let band = 0; band < bands; band++) {
      const first = Math.log(power[band * LANES] + floor);
      const middle = Math.log(power[band * LANES + 1] + floor);
      const last = Math.log(power[band * LANES + 2] + floor);
      this.#logs[start + band] = (first + middle + last) / 3;
      this.#logs[start + bands + band] = last - first;
      this.#logs[start + 2 * bands + band] = first + last - 2 * middle;
    }
  }

  #acrossBands({ start, bands, quefrency }: Channel): number {
    const logs = this.#logs;
    if (bands === 1) return logs[start];
    let sum = 0;
    for (let band = 0; band < BANDS; band++) sum += logs[start + band] * COSINES[quefrency * BANDS + band];
    return sum;
  }

  #writeFrame(level: number, frame: Float32Array): void {
    const { reference, speechWeight, referenceWeight } = this.#level;
    const prior = PRIOR_FRAMES * referenceWeight;
    this.#weight = RETENTION * this.#weight + speechWeight;
    let squares = 0;
    for (let index = 0; index < FEATURE_COUNT; index++) {
      const channel = this.#channels[index];
      let value = this.#acrossBands(channel);
      if (channel.isEnergy) value -= level;
      if (channel.isCentred) {
        channel.sum = RETENTION * channel.sum + speechWeight * value;
        value -= (channel.sum + prior * channel.usual) / (this.#weight + prior);
      }
      if (channel.isEnergy) value += level - reference + ZERO_LEVEL;
      // The lag of an unvoiced frame is an accident.
      if (channel.source === 'lag') value *= this.#logs[PLACES.gain.start] ** 2;
      frame[index] = Math.max(-FEATURE_LIMIT, Math.min(FEATURE_LIMIT, value / channel.spread));
      squares += frame[index] ** 2;
    }
    const excess = Math.sqrt(squares / FEATURE_COUNT) / FRAME_RMS_LIMIT;
    if (excess > 1) for (let index = 0; index < FEATURE_COUNT; index++) frame[index] /= excess;
  }
}

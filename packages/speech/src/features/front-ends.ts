import { Analyser } from './analyser.ts';
import { FeatureEncoder } from './encoder.ts';
import { FEATURE_COUNT, FEATURE_KIND } from './format.ts';
import { WAVEFORM_CHANNELS, WaveformEncoder } from './waveform.ts';

export const WAVEFORM_KIND = 'waveform-1';

/** Takes whole frames of one recording at 16 kHz, and gives the network's input for each. */
export interface FrameEncoder {
  encode(samples: Float32Array): Float32Array;
  prime?(samples: Float32Array): void;
}

export type FrontEnd = typeof FEATURE_KIND | typeof WAVEFORM_KIND;

/** What a client can send, by the name that a model's bundle gives it. */
export const FRONT_ENDS: Record<FrontEnd, { channels: number; start(): Promise<FrameEncoder> }> = {
  [FEATURE_KIND]: { channels: FEATURE_COUNT, start: async () => new FeatureEncoder(await Analyser.create()) },
  [WAVEFORM_KIND]: { channels: WAVEFORM_CHANNELS, start: async () => new WaveformEncoder() },
};

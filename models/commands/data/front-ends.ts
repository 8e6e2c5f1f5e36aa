import { FEATURE_COUNT, WAVEFORM_CHANNELS, WaveformEncoder } from '@sotto/speech';
import { featureListener, type Listener } from '../../acoustic/augment/stream.ts';

export const BOTH_CHANNELS: number = FEATURE_COUNT + WAVEFORM_CHANNELS;

/** Both front ends hear the same sound: a frame is its features, then its waveform. */
export async function bothFrontEnds(): Promise<Listener> {
  const features = await featureListener('both');
  const start: Listener['start'] = (warp) => {
    const encoders = [features.start(warp), new WaveformEncoder()];
    const encode = (samples: Float32Array): Float32Array => {
      const [first, second] = encoders.map((encoder) => encoder.encode(samples));
      const joined = new Float32Array(first.length + second.length);
      for (let frame = 0; frame < joined.length / BOTH_CHANNELS; frame++) {
        joined.set(first.subarray(frame * FEATURE_COUNT, (frame + 1) * FEATURE_COUNT), frame * BOTH_CHANNELS);
        const waveform = second.subarray(frame * WAVEFORM_CHANNELS, (frame + 1) * WAVEFORM_CHANNELS);
        joined.set(waveform, frame * BOTH_CHANNELS + FEATURE_COUNT);
      }
      return joined;
    };
    return { encode };
  };
  return { channels: BOTH_CHANNELS, start };
}

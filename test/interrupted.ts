import type { Sotto, TranscribeOptions, Transcript } from '@sotto/client';
import { TONES } from './tone-model.ts';

/** Transcribes the tones, with a fault that strikes once the first of them have been answered. */
export function transcribeInterrupted(
  sotto: Sotto,
  fault: () => unknown,
  options: TranscribeOptions = {},
): Promise<Transcript> {
  const answered = Promise.withResolvers<void>();
  async function* samples(): AsyncGenerator<Float32Array> {
    const half = TONES.samples.length >> 1;
    yield TONES.samples.subarray(0, half);
    await answered.promise;
    await fault();
    yield TONES.samples.subarray(half);
  }
  const onUpdate: TranscribeOptions['onUpdate'] = (update) => {
    options.onUpdate?.(update);
    if (update.seconds > 3) answered.resolve();
  };
  return sotto.stream({ ...TONES, samples: samples() }, { ...options, onUpdate }).result;
}

import { Mixer } from './mix.ts';
import type { Pcm } from './pcm.ts';
import { changingFormat } from './problems.ts';

/** Containers round their timestamps; only a greater difference than this is real. */
const DRIFT_SECONDS = 0.1;

/**
 * Mono samples that keep the file's clock, so that captions match playback however long it is: an encoder's
 * warm-up and the overlap at a splice are dropped, and a hole (a late start, lost packets) becomes silence.
 */
export async function* toMono(pcm: AsyncIterable<Pcm>, sampleRate: number): AsyncGenerator<Float32Array> {
  const mixer = new Mixer(sampleRate);
  let position = 0;
  for await (const piece of pcm) {
    if (piece.sampleRate !== sampleRate) throw changingFormat(position / sampleRate);
    const start = Math.round(piece.start * sampleRate);
    if (start - position > DRIFT_SECONDS * sampleRate) {
      while (position < start) {
        const silence = new Float32Array(Math.min(start - position, sampleRate));
        position += silence.length;
        yield silence;
      }
    }
    // A second or more is no overlap but a clock that was reset, and what follows it is new.
    const overlap = position - start < sampleRate ? position - start - DRIFT_SECONDS * sampleRate : 0;
    const skip = Math.max(-start, Math.ceil(overlap), 0);
    const channels = piece.channels.map((samples) => finite(samples.subarray(skip)));
    if (channels[0].length === 0) continue;
    position += channels[0].length;
    yield mixer.mix(channels);
  }
}

/** A float file can hold NaN, and one would poison every running mean after it. */
function finite(samples: Float32Array): Float32Array {
  const copy = samples.slice();
  // `Number.isFinite` would make an object of each sample.
  for (let i = 0; i < copy.length; i++) if (!(Math.abs(copy[i]) < Infinity)) copy[i] = 0;
  return copy;
}

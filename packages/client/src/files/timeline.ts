import { Mixer } from './mix.ts';
import type { Pcm } from './pcm.ts';
import { changingFormat } from './problems.ts';

/** Containers round their timestamps; only a longer hole than this is real. */
const HOLE_SECONDS = 0.1;

/**
 * Mono samples that keep the file's clock, so that captions match playback however long it is: an encoder's
 * warm-up is dropped, and a hole (a late start, lost packets) becomes silence.
 */
export async function* toMono(pcm: AsyncIterable<Pcm>, sampleRate: number): AsyncGenerator<Float32Array> {
  const mixer = new Mixer(sampleRate);
  let position = 0;
  for await (const piece of pcm) {
    if (piece.sampleRate !== sampleRate) throw changingFormat(position / sampleRate);
    const start = Math.round(piece.start * sampleRate);
    if (start - position > HOLE_SECONDS * sampleRate) {
      while (position < start) {
        const silence = new Float32Array(Math.min(start - position, sampleRate));
        position += silence.length;
        yield silence;
      }
    }
    const channels = piece.channels.map((samples) => finite(samples.subarray(Math.max(-start, 0))));
    if (channels[0].length === 0) continue;
    position += channels[0].length;
    yield mixer.mix(channels);
  }
}

/** A float file can hold NaN, and one would poison every running mean after it. */
function finite(samples: Float32Array): Float32Array {
  const copy = samples.slice();
  for (let i = 0; i < copy.length; i++) if (!Number.isFinite(copy[i])) copy[i] = 0;
  return copy;
}

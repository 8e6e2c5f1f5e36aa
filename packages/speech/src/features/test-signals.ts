// Signals whose analysis is known, for the front end's tests.
import { SAMPLE_RATE } from './format.ts';

export function sine(hertz: number, seconds: number, rate = SAMPLE_RATE): Float32Array {
  return Float32Array.from(
    { length: seconds * rate },
    (_, n) => 0.5 * Math.sin((2 * Math.PI * hertz * n) / rate),
  );
}

export function noise(seconds: number, rate = SAMPLE_RATE): Float32Array {
  let state = 1;
  return Float32Array.from({ length: seconds * rate }, () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  });
}

/** Pulses at the pitch, each ringing at one formant. */
export function vowel(pitch: number, formant: number, seconds: number): Float32Array {
  return Float32Array.from({ length: seconds * SAMPLE_RATE }, (_, n) => {
    const since = (n % (SAMPLE_RATE / pitch)) / SAMPLE_RATE;
    return 0.5 * Math.exp(-400 * since) * Math.sin(2 * Math.PI * formant * since);
  });
}

export function concatenate(...parts: Float32Array[]): Float32Array {
  return Float32Array.from(parts.flatMap((part) => [...part]));
}

/** Decoded samples, one array for each channel. */
export interface Pcm {
  channels: Float32Array[];
  sampleRate: number;
  /** The time of the first sample, in seconds. It is negative for an encoder's warm-up. */
  start: number;
}

export function deinterleave(
  frames: number,
  count: number,
  sample: (index: number) => number,
): Float32Array[] {
  return Array.from({ length: count }, (_, channel) => {
    const samples = new Float32Array(frames);
    for (let frame = 0; frame < frames; frame++) samples[frame] = sample(frame * count + channel);
    return samples;
  });
}

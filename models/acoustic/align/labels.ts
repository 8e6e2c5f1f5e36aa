// A frame's label is 4 x its triphone, plus these flags. `learn/batches.py` reads the same numbers.
export const LATER = 1;
export const GUESS = 2;

export const triphoneOf = (label: number): number => label >> 2;
export const isSpeech = (label: number): boolean => triphoneOf(label) !== 0;

export function silence(frames: number): Int32Array {
  return new Int32Array(frames).fill(LATER, 1);
}

/** The same phones over another number of frames. Each keeps at least one, as long as frames remain. */
export function stretch(labels: Int32Array, frames: number): Int32Array {
  const stretched = new Int32Array(frames);
  let at = 0;
  for (let end = 1; end <= labels.length && at < frames; end++) {
    if (end < labels.length && labels[end] & LATER) continue;
    const until = Math.max(at + 1, Math.round((end * frames) / labels.length));
    stretched.fill(labels[end - 1] | LATER, at, until);
    stretched[at] &= ~LATER;
    at = until;
  }
  return stretched;
}

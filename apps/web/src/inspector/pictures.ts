const SLOTS = 64;
const TOP_SHADE = 15;
/** Drawn on the same dark ground in both themes. */
const INK = [134, 224, 205];

function shade(width: number, height: number, strength: (x: number, y: number) => number): ImageData {
  const image = new ImageData(Math.max(1, width), height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      image.data.set(INK, at);
      image.data[at + 3] = 255 * strength(x, y);
    }
  }
  return image;
}

export function drawWaveform(peaks: number[]): ImageData {
  const half = 24;
  // Quiet speech is enlarged, but a quiet room is not.
  const loudest = Math.max(0.1, ...peaks);
  return shade(2 * peaks.length, 2 * half + 1, (x, y) =>
    x % 2 ? 0 : 1 + (half * peaks[x / 2]) / loudest - Math.abs(y - half),
  );
}

/** A column for each frame of each ciphertext. Time runs to the right, and the first slot is at the bottom. */
export function drawFeatures(features: Float32Array): ImageData {
  return shade(features.length / SLOTS, SLOTS, (x, y) => {
    return (0.5 + 0.5 * Math.tanh(features[(x + 1) * SLOTS - 1 - y])) ** 2;
  });
}

/** A decrypted reply, as frames x outputs. */
export interface Scores {
  shades: Uint8Array;
  outputs: string[];
}

export function drawScores({ shades, outputs: { length } }: Scores): ImageData {
  return shade(shades.length / length, length, (x, y) => shades[x * length + y] / TOP_SHADE);
}

/** Every byte in order, three to a pixel as its red, green and blue. */
export function drawBytes(bytes: Uint8Array): ImageData {
  const width = Math.ceil(Math.sqrt(bytes.length / 2));
  const image = new ImageData(width, Math.ceil(bytes.length / 3 / width));
  for (let i = 0; i < bytes.length; i++) {
    const pixel = Math.floor(i / 3);
    image.data[i + pixel] = bytes[i];
    image.data[4 * pixel + 3] = 255;
  }
  return image;
}

/** The best phone or word of each frame, without repeats and silences. */
export function spellScores({ shades, outputs }: Scores): string {
  const best = Array.from({ length: shades.length / outputs.length }, (_, frame) => {
    const column = shades.subarray(frame * outputs.length, (frame + 1) * outputs.length);
    return outputs[column.indexOf(Math.max(...column))];
  });
  return best.filter((output, i) => output !== outputs[0] && output !== best[i - 1]).join(' ');
}

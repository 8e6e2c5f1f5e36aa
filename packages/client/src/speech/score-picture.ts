import { type Codebook, frameLikelihoods, PHONES, SCORES_PER_FRAME, softmax } from '@sotto/speech';

const BRIGHTEST = 15;

/**
 * Draws scores as frames x phones or words, each one's probability from 0 to 15. The scores are first rounded
 * to whole numbers, sixty times the noise of the last rescale, since that noise is what tells of the key.
 */
export type Painter = (scores: Float32Array) => Uint8Array;

function draw(frames: number, rows: number, scoresAt: (frame: number) => Float32Array): Uint8Array {
  const picture = new Uint8Array(frames * rows);
  for (let frame = 0; frame < frames; frame++) {
    const shades = softmax(scoresAt(frame)).map((chance) => Math.round(BRIGHTEST * chance));
    picture.set(shades, frame * rows);
  }
  return picture;
}

export function wordPainter(outputs: number): Painter {
  return (scores) =>
    draw(scores.length / outputs, outputs, (frame) =>
      scores.subarray(frame * outputs, (frame + 1) * outputs).map(Math.round),
    );
}

function bestOfEachPhone(likelihoods: Float32Array, phoneOfUnit: number[]): Float32Array {
  const best = new Float32Array(PHONES.length).fill(-Infinity);
  for (let row = 0; row < likelihoods.length; row++) {
    const phone = phoneOfUnit[row >> 1];
    if (likelihoods[row] > best[phone]) best[phone] = likelihoods[row];
  }
  return best;
}

export function phonePainter(codebook: Codebook): Painter {
  const likelihoods = new Float32Array(codebook.bias.length);
  const phoneOfUnit: number[] = [];
  for (const [triphone, unit] of codebook.unitOf.entries())
    phoneOfUnit[unit] ??= Math.floor(triphone / PHONES.length) % PHONES.length;

  return (scores) => {
    const rounded = scores.map(Math.round);
    return draw(scores.length / SCORES_PER_FRAME, PHONES.length, (frame) => {
      frameLikelihoods(codebook, rounded, frame * SCORES_PER_FRAME, 1, likelihoods);
      return bestOfEachPhone(likelihoods, phoneOfUnit);
    });
  };
}

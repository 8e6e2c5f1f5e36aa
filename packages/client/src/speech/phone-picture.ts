import { multiplyTransposed } from '@sotto/dpn-core';
import { type Codebook, PHONES, SCORES_PER_FRAME } from '@sotto/speech';

const BRIGHTEST = 15;

/**
 * Draws scores as frames x phones, each phone's probability from 0 to 15. The scores are first rounded to
 * whole numbers, sixty times the noise of the last rescale, since that noise is what tells of the key.
 */
export function phonePainter({ unitOf, weights, bias }: Codebook): (scores: Float32Array) => Uint8Array {
  const rows = Float64Array.from(weights);
  const phoneOfUnit: number[] = [];
  for (const [triphone, unit] of unitOf.entries())
    phoneOfUnit[unit] ??= Math.floor(triphone / PHONES.length) % PHONES.length;

  return (scores) => {
    const sums = multiplyTransposed(Float64Array.from(scores, Math.round), rows, SCORES_PER_FRAME);
    const picture = new Uint8Array((scores.length / SCORES_PER_FRAME) * PHONES.length);
    for (let frame = 0; frame < scores.length / SCORES_PER_FRAME; frame++) {
      const best = new Float64Array(PHONES.length).fill(-Infinity);
      for (let row = 0; row < bias.length; row++) {
        const phone = phoneOfUnit[row >> 1];
        best[phone] = Math.max(best[phone], sums[frame * bias.length + row] + bias[row]);
      }
      const top = Math.max(...best);
      const odds = best.map((score) => Math.exp(score - top));
      const total = odds.reduce((sum, value) => sum + value);
      picture.set(
        odds.map((value) => Math.round((BRIGHTEST * value) / total)),
        frame * PHONES.length,
      );
    }
    return picture;
  };
}

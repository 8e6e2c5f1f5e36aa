import { type Codebook, SCORES_PER_FRAME } from './codebook.ts';

/** Keeps sums of scores finite and exact, whatever the network returned. */
const LOWEST_LIKELIHOOD = -1e4;

/** Fills `out` with the log-likelihoods of the frame that starts at `scores[at]`, less the best, scaled. */
export function frameLikelihoods(
  { weights, bias }: Codebook,
  scores: Float32Array,
  at: number,
  scale: number,
  out: Float32Array,
): void {
  let best = -Infinity;
  for (let row = 0; row < out.length; row += 2) {
    const first = row * SCORES_PER_FRAME;
    let entering = bias[row];
    let staying = bias[row + 1];
    for (let i = 0; i < SCORES_PER_FRAME; i++) {
      const score = scores[at + i];
      entering += weights[first + i] * score;
      staying += weights[first + SCORES_PER_FRAME + i] * score;
    }
    out[row] = entering;
    out[row + 1] = staying;
    best = Math.max(best, out[row], out[row + 1]);
  }
  for (let row = 0; row < out.length; row++) {
    // An overflow gives NaN here, which counts as 0.
    out[row] = Math.max(scale * (out[row] - best) || 0, LOWEST_LIKELIHOOD);
  }
}

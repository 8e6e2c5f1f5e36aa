import { type Codebook, PHONES, SCORES_PER_FRAME } from './codebook.ts';

/** One unit for each phone. Score p is the evidence for phone p, and score 63 for a phone's first frame. */
export const idealCodebook: Codebook = {
  unitCount: PHONES.length,
  unitOf: new Uint16Array(PHONES.length ** 3).map((_, i) => Math.floor(i / PHONES.length) % PHONES.length),
  weights: new Float32Array(2 * PHONES.length * SCORES_PER_FRAME).map((_, i) => {
    const [row, score] = [Math.floor(i / SCORES_PER_FRAME), i % SCORES_PER_FRAME];
    return score === row >> 1 || (score === 63 && row % 2 === 0) ? 1 : 0;
  }),
  bias: new Float32Array(2 * PHONES.length),
};

export const PHONE_FRAMES = 3;

/** Scores for phones named as in `PHONES`, each three frames long. `A|B` is halfway between two. */
export function idealScores(phones: string): Float32Array {
  const names = phones.trim().split(/\s+/);
  const scores = new Float32Array(names.length * PHONE_FRAMES * SCORES_PER_FRAME);
  for (let frame = 0; frame < names.length * PHONE_FRAMES; frame++) {
    const name = names[Math.floor(frame / PHONE_FRAMES)];
    for (const phone of name.split('|')) scores[frame * SCORES_PER_FRAME + PHONES.indexOf(phone)] = 10;
    scores[frame * SCORES_PER_FRAME + 63] = frame % PHONE_FRAMES === 0 && name !== 'SIL' ? 4 : -4;
  }
  return scores;
}

/** Silence of about this length. */
export const pause = (seconds: number): string => ' SIL '.repeat(Math.round(seconds / 0.09));

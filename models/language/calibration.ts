import { confidenceOf } from '@sotto/speech/language';

/** What the search knew about a word, and whether the word was right. */
export interface Judged {
  evidence: number[];
  right: boolean;
}

/** Logistic regression, by Newton steps along one weight at a time, from evidence whose first value is 1. */
export function fitConfidence(words: Judged[]): number[] {
  const means = words[0].evidence.map((_, k) =>
    k === 0 ? 0 : words.reduce((sum, { evidence }) => sum + evidence[k], 0) / words.length,
  );
  const weights = means.map(() => 0);
  for (let step = 0; step < 200 * weights.length; step++) {
    const k = step % weights.length;
    let [slope, curvature] = [0, 1];
    for (const { evidence, right } of words) {
      const p = confidenceOf(evidence, weights);
      slope += (Number(right) - p) * (evidence[k] - means[k]);
      curvature += p * (1 - p) * (evidence[k] - means[k]) ** 2;
    }
    weights[k] += slope / curvature;
    weights[0] -= (means[k] * slope) / curvature;
  }
  return weights;
}

/**
 * `auc` is the chance that a right word has more confidence than a wrong one. `calibrationError` is the mean
 * gap between confidence and the share of right words, over tenths of the range.
 */
export function judgeConfidence(words: Judged[]): { auc: number; calibrationError: number } {
  const ranked = words
    .map(({ evidence, right }) => ({ p: confidenceOf(evidence), right }))
    .sort((a, b) => a.p - b.p);
  const gaps = new Float64Array(11);
  let [wrong, ordered] = [0, 0];
  for (const { p, right } of ranked) {
    gaps[Math.floor(10 * p)] += p - Number(right);
    if (right) ordered += wrong;
    else wrong++;
  }
  return {
    auc: ordered / (wrong * (ranked.length - wrong)),
    calibrationError: gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / ranked.length,
  };
}

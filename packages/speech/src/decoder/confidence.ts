import type { Lattice, Link } from './lattice.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Multiplies path scores before they are read as log-probabilities. */
export const LATTICE_SHARPNESS = 0.8;

/** A logistic regression on `wordEvidence`, as `models/language/tune.ts` prints it. */
const WEIGHTS = [5.37, 0.475, 0.668, -0.68, 0.776, -1.35];

/** What the search knows about whether a word is right. The lattice must have been weighed. */
export function wordEvidence(word: Link, lattice: Lattice, { spellings }: Vocabulary): number[] {
  const frames = word.endFrame - word.startFrame;
  const rivals = lattice.linksAt(word.startFrame + (frames >> 1));
  let agreeing = 1e-3;
  let differing = 1e-3;
  for (const { word: other, mass } of rivals) {
    if (spellings[other] === spellings[word.word]) agreeing += mass;
    else differing += mass;
  }
  return [
    1,
    Math.log(agreeing / differing),
    agreeing / (agreeing + differing),
    Math.log(1 + rivals.length / frames),
    Math.max(word.acoustic / frames, -5),
    Math.log(frames),
  ];
}

export function confidenceOf(evidence: number[], weights: number[] = WEIGHTS): number {
  return 1 / (1 + Math.exp(-evidence.reduce((sum, value, i) => sum + value * weights[i], 0)));
}

/** A word less likely than one in five is more often noise, or a scrap of an unknown word, than anything said. */
export const isCredible = (evidence: number[]): boolean => confidenceOf(evidence) >= 0.2;

/** Scores and costs are in nats. The defaults suit the shipped network; `models/language/tune.ts` checks them. */
export interface SearchSettings {
  /** Multiplies the network's log-likelihoods. */
  acousticScale: number;
  /** Paths this far behind the best are dropped. */
  beam: number;
  /** The same for paths that are about to start a word, which costs most. */
  wordBeam: number;
  /** The beam narrows to keep about this many paths. */
  maxPaths: number;
  /** Multiplies what the rescorer adds to a word's score. */
  rescorerWeight: number;
  wordCost: number;
  pauseCost: number;
  /** Added for each frame of silence, so that faint noise is not taken for a long word. */
  silenceBonus: number;
  /** The shortest pause at which a sentence may end. */
  breakFrames: number;
  /** A word settles once it has been over for this long. */
  settleFrames: number;
  /** The cost of one of the user's words. It grows with the logarithm of their number, and falls with its length. */
  userWordCost: number;
  /** The cost of each word of a phrase, against the language model's for any other speech. */
  phraseWordCost: number;
  /** Added to the unigram cost of a stray word in a phrase. Less rejects more near misses, and more phrases. */
  strayWordCost: number;
}

export const DEFAULT_SEARCH: SearchSettings = {
  acousticScale: 0.44,
  beam: 15,
  wordBeam: 8,
  maxPaths: 3000,
  rescorerWeight: 1.2,
  wordCost: 0.9,
  pauseCost: 0.5,
  silenceBonus: 1.1,
  breakFrames: 3,
  settleFrames: 48,
  userWordCost: 4.5,
  phraseWordCost: 3,
  strayWordCost: 2,
};

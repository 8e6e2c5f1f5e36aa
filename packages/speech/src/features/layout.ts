/** The shipped network takes both kinds of feature; training can compare it with either kind alone. */
export type FeatureSet = 'both' | 'celp' | 'mel';

/** A logarithmic spectrum or energy, or one of the two numbers that describe the pitch. */
export type Source = 'mel' | 'envelope' | 'excitation' | 'lag' | 'gain';

/** One feature: a term of the cosine transform of a source, across the subframes and across the mel bands. */
export interface Term {
  source: Source;
  /** 0 is the mean of the three subframes, 1 their slope and 2 their curvature. */
  time: number;
  quefrency: number;
  /** The value in typical speech, which the running mean starts from. */
  usual: number;
  /** Roughly the standard deviation in speech. */
  spread: number;
}

// Both tables are rounded from LibriSpeech and Common Voice training clips.
const USUAL: Record<Source, number[]> = {
  mel: [-1.5, -0.2, -0.25, 0.15, -0.2, -0.2, -0.15, -0.15],
  envelope: [0, 0.4, -0.25, 0.2, -0.1],
  excitation: [-3.5],
  lag: [4.7],
  gain: [],
};

/** The spread of the mean, the slope and the curvature, at a quefrency. */
const SPREAD: Record<Source, (quefrency: number) => number[]> = {
  mel: (q) => (q === 0 ? [2.5, 1.2, 0.85] : [q ** -0.78, 0.48 * q ** -0.54, 0.32 * q ** -0.33]),
  envelope: (q) => [0.92 * q ** -1.12, 0.45 * q ** -0.94, 0.31 * q ** -0.7],
  excitation: () => [2.5, 1.3, 0.9],
  lag: () => [0.15],
  gain: () => [0.4],
};

/** `counts` says how many quefrencies to keep of the mean, the slope and the curvature. */
function terms(source: Source, counts: number[]): Term[] {
  return counts.flatMap((count, time) =>
    Array.from({ length: count }, (_, index) => {
      // The envelope has no gain of its own: that is the excitation.
      const quefrency = source === 'envelope' ? index + 1 : index;
      const usual = time === 0 ? (USUAL[source][quefrency] ?? 0) : 0;
      return { source, time, quefrency, usual, spread: SPREAD[source](quefrency)[time] };
    }),
  );
}

const EXCITATION = [...terms('excitation', [1, 1, 1]), ...terms('lag', [1]), ...terms('gain', [1])];

export const LAYOUTS: Record<FeatureSet, Term[]> = {
  both: [...terms('mel', [24, 17, 10]), ...terms('envelope', [8]), ...EXCITATION],
  celp: [...EXCITATION, ...terms('envelope', [24, 20, 15])],
  mel: terms('mel', [30, 20, 14]),
};

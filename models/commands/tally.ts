const GROUPS = ['commands', 'digits', 'other', 'noise'];

/** A recording's result, as `sotto eval --json` lists it. Without words, it is a sound to reject. */
export interface Answer {
  id: string;
  words: number;
  errors: number;
}

/** In per cent: of commands, how many gave their word and nothing else; of other sounds, how many gave any. */
function rateOf(answers: Answer[]): number {
  const counted = answers.filter(({ words, errors }) => (words > 0 ? errors === 0 : errors > 0));
  return (100 * counted.length) / answers.length;
}

/** The rate of each group that the ids begin with, and as `right` that of all recordings with words. */
export function tally(answers: Answer[]): Record<string, number> {
  const groups = GROUPS.map((name) => [name, answers.filter(({ id }) => id.startsWith(`${name}-`))] as const);
  const right = answers.filter(({ words }) => words > 0);
  return Object.fromEntries(
    [['right', right] as const, ...groups]
      .filter(([, some]) => some.length > 0)
      .map(([name, some]) => [name, rateOf(some)]),
  );
}

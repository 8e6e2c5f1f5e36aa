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

/** The rate of each group, which is the first part of an id, and as `right` that of all commands. */
export function tally(answers: Answer[]): Record<string, number> {
  const groups = Map.groupBy(answers, ({ id }) => id.split('-')[0]);
  const right = answers.filter(({ words }) => words > 0);
  return Object.fromEntries(
    [['right', right] as const, ...groups].map(([name, some]) => [name, rateOf(some)]),
  );
}

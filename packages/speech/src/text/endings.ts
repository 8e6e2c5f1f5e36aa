const ENDINGS = ["'s", 'ing', 'ed', 'ly', 'ion', 'ness', 'ous', 'al', 'ive', 'er', 'est', 's', 'y', ''];

export const ENDING_COUNT: number = ENDINGS.length;

/** A word too rare for an embedding of its own shares one by its ending, which hints at its part of speech. */
export const endingOf = (word: string): number => ENDINGS.findIndex((ending) => word.endsWith(ending));

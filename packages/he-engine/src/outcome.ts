import { WireError } from '@sotto/he-codec';

/** An error's class does not survive the way between threads, so a refusal is a value. */
export type Outcome<T> = { value: T } | { refusal: string };

export function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof WireError) return { refusal: error.message };
    throw error;
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if ('refusal' in outcome) throw new WireError(outcome.refusal);
  return outcome.value;
}

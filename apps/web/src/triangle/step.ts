import { COLLABORATOR, formatUnits, MODEL } from '@sotto/triangle';
import type { Variable } from './setup.ts';
import type { Trial } from './trial.ts';

/** Something that a party knows from a step on. */
export interface Fact {
  readonly party: string;
  readonly text: string;
  /** Whether it was meant to be kept from that party. */
  readonly leak?: boolean;
}

export interface Step {
  readonly title: string;
  readonly text: string;
  /** Of the messages that belong to the step. */
  readonly labels: string[];
  readonly facts: Fact[];
}

export const titleOf = (party: string): string =>
  ({ [MODEL]: 'Model party', [COLLABORATOR]: 'Collaborator' })[party] ?? party;

export const stated = ({ field, units }: Variable): string =>
  `${field.name} = ${formatUnits(BigInt(units), field.decimals)}`;

export const toEach = (parties: string[], text: string): Fact[] => parties.map((party) => ({ party, text }));

export function opening({ formula, variables }: Trial): Step {
  return {
    title: 'Before any message',
    text: 'The model party has fitted a network to its formula, from the published ranges. It wants the result, and the data parties want to keep their numbers.',
    labels: [],
    facts: [
      { party: MODEL, text: `The formula: ${formula}` },
      { party: MODEL, text: 'The published ranges' },
      ...variables.map((variable) => ({ party: variable.owner, text: `Its own ${stated(variable)}` })),
    ],
  };
}

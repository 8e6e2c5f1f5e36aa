import {
  chooseShape,
  type Envelope,
  type Fit,
  fitFormula,
  PROTOCOLS,
  type Row,
  sampleRows,
  simulate,
} from '@sotto/triangle';
import { type Setup, type Variable, variablesOf } from './setup.ts';

export const PROTOCOL_TITLES = {
  'insecure-ratios': 'Published, with ratios',
  'insecure-polynomial': 'Published, with a polynomial',
  masked: 'Sotto’s default',
};
export type Shown = keyof typeof PROTOCOL_TITLES;

/** The visitor's row is run with some made-up ones, since the leaks show over several rows. */
export const OTHER_ROWS = 11;

export interface Fitted {
  readonly formula: string;
  readonly variables: Variable[];
  readonly fit: Fit;
  readonly rows: Row[];
}

export interface Trial extends Fitted {
  readonly protocol: Shown;
  readonly owners: string[];
  readonly transcript: Envelope[];
  readonly result: string;
}

export function fitSetup(setup: Setup): Fitted {
  const variables = variablesOf(setup);
  const fields = variables.map(({ field }) => field);
  const fit = fitFormula(setup.formula, fields);
  chooseShape(fit.network);
  return {
    formula: setup.formula,
    variables,
    fit,
    rows: [variables.map(({ units }) => units), ...sampleRows(fields, OTHER_ROWS)],
  };
}

/** Runs the real protocol, with every party in this tab. */
export async function runTrial(fitted: Fitted, protocol: Shown): Promise<Trial> {
  const { variables, fit, rows } = fitted;
  const owners = [...new Set(variables.map(({ owner }) => owner))];
  const tableOf = (owner: string): Row[] =>
    rows.map((row) => row.filter((_, at) => variables[at].owner === owner));
  const tables = Object.fromEntries(owners.map((owner) => [owner, tableOf(owner)]));
  const { codes, transcript } = await simulate(PROTOCOLS[protocol], fit.network, tables);
  return { ...fitted, protocol, owners, transcript, result: fit.decode(codes[0]) };
}

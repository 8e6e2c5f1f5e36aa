import { type Field, namesIn, TriangleError, toUnits, uniformField } from '@sotto/triangle';

export const OWNERS = ['Bank', 'Shop'] as const;
export type Owner = (typeof OWNERS)[number];

/** One variable, as typed. */
export interface Entry {
  readonly owner: Owner;
  readonly value: string;
  readonly low: string;
  readonly high: string;
}

export interface Setup {
  readonly formula: string;
  readonly entries: ReadonlyMap<string, Entry>;
}

export interface Variable {
  readonly owner: Owner;
  readonly field: Field;
  readonly units: number;
}

const entry = (owner: Owner, value: string, low: string, high: string): Entry => ({
  owner,
  value,
  low,
  high,
});
const setup = (formula: string, entries: Record<string, Entry>): Setup => ({
  formula,
  entries: new Map(Object.entries(entries)),
});

export const EXAMPLES = {
  'Age check': setup('min(max(6*age - 102, 0), 6)', { age: entry('Bank', '16', '0', '40') }),
  'Weighted sum': setup('2*x1 + 3*x2 + 5*x3', {
    x1: entry('Bank', '10', '0', '100'),
    x2: entry('Bank', '20', '0', '100'),
    x3: entry('Shop', '7', '0', '100'),
  }),
  'Credit score': setup('1 / (1 + exp(debt/8000 - income/20000))', {
    debt: entry('Shop', '12500', '0', '60000'),
    income: entry('Bank', '48000', '10000', '150000'),
  }),
};

const MAX_VARIABLES = 8;
const NUMBER = /^-?\d{1,9}(?:\.(\d{1,6}))?$/;

export function entryFor({ entries }: Setup, name: string): Entry {
  return entries.get(name) ?? entry('Bank', '5', '1', '10');
}

function variable(name: string, { owner, ...texts }: Entry): Variable {
  const typed = [texts.value, texts.low, texts.high].map((text) => NUMBER.exec(text.trim()));
  if (!typed.every((match) => match !== null)) {
    throw new TriangleError(`Give ${name} a value and a range as plain numbers, such as -12.5.`);
  }
  const decimals = Math.max(...typed.map(([, fraction = '']) => fraction.length));
  const [units, low, high] = typed.map(([text]) => toUnits(Number(text), decimals));
  if (low >= high)
    throw new TriangleError(`The range of ${name} must go from a lower number to a higher one.`);
  if (units < low || units > high) throw new TriangleError(`The value of ${name} is outside its range.`);
  return { owner, field: uniformField(name, low, high, decimals), units };
}

/** The formula's variables, each owner's together, as the protocols take them. */
export function variablesOf(typed: Setup): Variable[] {
  const names = namesIn(typed.formula);
  if (names.length > MAX_VARIABLES)
    throw new TriangleError(`This page takes up to ${MAX_VARIABLES} variables.`);
  const all = names.map((name) => variable(name, entryFor(typed, name)));
  return OWNERS.flatMap((owner) => all.filter((one) => one.owner === owner));
}

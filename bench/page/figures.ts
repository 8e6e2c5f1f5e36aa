export type Figures = Record<string, number>;

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Runs each measurement in turn, and prints its figures as a table, or all of them as one line of JSON. */
export async function report(measures: (() => Promise<Figures>)[], isJson = false): Promise<void> {
  const all: Figures = {};
  for (const measure of measures) {
    for (const [name, value] of Object.entries(await measure())) {
      all[name] = value;
      if (!isJson)
        console.log(name.padEnd(48), value.toFixed(name.includes('Downloaded') ? 1 : 0).padStart(8));
    }
  }
  if (isJson) console.log(JSON.stringify(all));
}

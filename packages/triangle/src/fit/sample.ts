import type { Field, Row } from '../field.ts';

const between = (low: number, high: number): number => low + Math.floor(Math.random() * (high - low + 1));

function typical({ low, histogram }: Field): number {
  let draw = Math.random() * histogram.reduce((total, { percent }) => total + percent, 0);
  let from = low;
  for (const { upTo, percent } of histogram) {
    draw -= percent;
    if (draw < 0) return between(Math.min(from, upTo), upTo);
    from = upTo + 1;
  }
  return low;
}

/** Where fits are worst: at an end of the range or at zero, or at any order of magnitude from there. */
function awkward({ low, high }: Field): number {
  const distance = Math.floor((high - low + 1) ** Math.random());
  const choices = [low, high, low + distance, high - distance, distance - 1, -distance, between(low, high)];
  return Math.min(high, Math.max(low, choices[between(0, choices.length - 1)]));
}

const corner = ({ low, high }: Field): number => (Math.random() < 0.5 ? low : high);

/** Half the rows follow the histograms. The others look for the worst row that the ranges allow. */
export function sampleRows(fields: readonly Field[], count: number): Row[] {
  const draws = [typical, awkward, typical, awkward, typical, awkward, typical, corner];
  return Array.from({ length: count }, (_, index) => fields.map(draws[index % draws.length]));
}

export function sampleUsualRows(fields: readonly Field[], count: number): Row[] {
  return Array.from({ length: count }, () => fields.map(typical));
}

export function toFloats(fields: readonly Field[], row: Row): number[] {
  return row.map((units, index) => units / 10 ** fields[index].decimals);
}

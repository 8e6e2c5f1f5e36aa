export function average(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

export const rms = (values: ArrayLike<number>): number =>
  Math.sqrt(average(new Float64Array(values).map((value) => value ** 2)));

export interface Moments {
  mean: number;
  deviation: number;
}

export function momentsOf(values: Float64Array): Moments {
  const mean = average(values);
  return { mean, deviation: rms(values.map((value) => value - mean)) };
}

export const least = (values: Float64Array): number => values.reduce((a, b) => Math.min(a, b));
export const most = (values: Float64Array): number => values.reduce((a, b) => Math.max(a, b));

/** Rows of `width` numbers, as one array for each column. */
export function columnsOf(rows: ArrayLike<number>, width: number): Float64Array[] {
  return Array.from({ length: width }, (_, column) =>
    new Float64Array(rows.length / width).map((_zero, row) => rows[row * width + column]),
  );
}

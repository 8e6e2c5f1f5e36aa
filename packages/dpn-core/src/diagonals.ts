// A real vector that repeats every C slots is the polynomial m[0] + sum of m[k] (Y^k - Y^(2C - k)) over
// 0 < k < C, in Y = X^(N / 2C). Bundles store those C integers, so the rounding is done once, by the planner,
// and every engine computes with exactly the same weights.

const tables = new Map<number, Float64Array>();

/** cos(2 pi k 3^j / 4C) at [j][k]: slot j is the polynomial's value at that root of unity. */
function cosines(period: number): Float64Array {
  let table = tables.get(period);
  if (!table) {
    table = new Float64Array(period * period);
    for (let j = 0, exponent = 1; j < period; j++, exponent = (exponent * 3) % (4 * period)) {
      for (let k = 0; k < period; k++)
        table[j * period + k] = Math.cos((Math.PI * k * exponent) / (2 * period));
    }
    tables.set(period, table);
  }
  return table;
}

function interpolate(slots: ArrayLike<number>): Float64Array {
  const period = slots.length;
  const table = cosines(period);
  const coefficients = new Float64Array(period);
  for (let j = 0; j < period; j++) {
    const value = slots[j] / period;
    if (value !== 0) for (let k = 0; k < period; k++) coefficients[k] += value * table[j * period + k];
  }
  return coefficients;
}

/** The nearest integer polynomial to one period of slots. Each slot moves by about sqrt(C / 6). */
export const encodeDiagonal = (slots: ArrayLike<number>): Float64Array => interpolate(slots).map(Math.round);

/**
 * The nearest a and b for which (a + Y^C b) / 2 is an integer polynomial too: a[0] and b[0] are even, and so is
 * a[k] + b[C - k]. Each slot moves by about sqrt(C / 3).
 */
export function encodePair(first: ArrayLike<number>, second: ArrayLike<number>): Float64Array[] {
  const [a, b] = [first, second].map(interpolate);
  for (const m of [a, b]) m[0] = 2 * Math.round(m[0] / 2);
  for (let k = 1, mirror = a.length - 1; mirror > 0; k++, mirror--) {
    const sum = Math.round((a[k] + b[mirror]) / 2);
    const difference = Math.round((a[k] - b[mirror]) / 2);
    [a[k], b[mirror]] = [sum + difference, sum - difference];
  }
  return [a, b];
}

export function decodeDiagonal(coefficients: ArrayLike<number>): Float64Array {
  const period = coefficients.length;
  const table = cosines(period);
  const slots = new Float64Array(period);
  for (let j = 0; j < period; j++) {
    let sum = 0;
    for (let k = 1; k < period; k++) sum += coefficients[k] * table[j * period + k];
    slots[j] = coefficients[0] + 2 * sum;
  }
  return slots;
}

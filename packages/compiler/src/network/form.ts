// Affine forms over a network's variables. All that lies between two products folds into one of these.

/** constant + sum of weights[i] x (the variable of keys[i], as many frames ahead as its tap). */
export interface Form {
  /** Ascending, and never empty. */
  keys: Int32Array;
  weights: Float64Array;
  constant: number;
}

export type Value = number | Form;

const TAP_BITS = 11;
export const MAX_TAPS = 2 ** TAP_BITS;

export const variableOf = (key: number): number => key >> TAP_BITS;
export const tapOf = (key: number): number => key & (MAX_TAPS - 1);

export const formOf = (variable: number): Form => ({
  keys: Int32Array.of(variable << TAP_BITS),
  weights: Float64Array.of(1),
  constant: 0,
});

/** The same shape for a number, which has no terms. */
export const termsOf = (x: Value): Form =>
  typeof x === 'number' ? { keys: new Int32Array(), weights: new Float64Array(), constant: x } : x;

export function affine(x: Value, gain: number, offset = 0): Value {
  if (typeof x === 'number') return gain * x + offset;
  if (gain === 0) return offset;
  const weights = gain === 1 ? x.weights : x.weights.map((weight) => gain * weight);
  return { keys: x.keys, weights, constant: gain * x.constant + offset };
}

/** x as it will be `frames` later. */
export const ahead = (x: Value, frames: number): Value =>
  typeof x === 'number' ? x : { ...x, keys: x.keys.map((key) => key + frames) };

export function weightedSum(values: Value[], factors: ArrayLike<number>, offset = 0): Value {
  const terms = new Map<number, number>();
  let constant = offset;
  for (let i = 0; i < values.length; i++) {
    const [x, factor] = [values[i], factors[i]];
    constant += factor * (typeof x === 'number' ? x : x.constant);
    if (typeof x === 'number' || factor === 0) continue;
    for (let k = 0; k < x.keys.length; k++)
      terms.set(x.keys[k], (terms.get(x.keys[k]) ?? 0) + factor * x.weights[k]);
  }
  const keys = new Int32Array([...terms.keys()].filter((key) => terms.get(key) !== 0)).sort();
  if (keys.length === 0) return constant;
  return { keys, weights: new Float64Array(keys).map((key) => terms.get(key) as number), constant };
}

export const scaledSum = (values: Value[], factor: number): Value =>
  weightedSum(values, new Float64Array(values.length).fill(factor));

/** The gain and offset that turn x into y, if there are any. */
export function ratioOf(y: Value, x: Form): { gain: number; offset: number } | undefined {
  if (typeof y === 'number' || y.keys.length !== x.keys.length) return undefined;
  const gain = y.weights[0] / x.weights[0];
  const isAlike = y.weights.every(
    (weight, i) =>
      y.keys[i] === x.keys[i] && Math.abs(weight - gain * x.weights[i]) <= 1e-9 * Math.abs(weight),
  );
  return isAlike ? { gain, offset: y.constant - gain * x.constant } : undefined;
}

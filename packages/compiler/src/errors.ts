/** A network or data that cannot be compiled. The message names the part at fault and the way out. */
export class CompileError extends Error {
  override readonly name = 'CompileError';
}

export function refuse(reason: string): never {
  throw new CompileError(reason);
}

export const RETRAIN = 'retrain it with squares for activations and mean pooling, as in models/acoustic';

export const percent = (share: number): string =>
  share < 10 ? `${Number((100 * share).toPrecision(2))}%` : 'over 1000%';

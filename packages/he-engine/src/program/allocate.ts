import { type Limb, limbsOf, type Operands, type Program, ZERO } from './program.ts';

export interface Allocation {
  /** By limb. */
  places: number[];
  count: number;
}

/**
 * Gives each limb a place in memory, for a device that runs `batches` in order and the instructions of one
 * batch in any order. The place freed last is taken first, since it is the likeliest to be in a cache.
 */
export function allocate(program: Program, batches: Operands[][]): Allocation {
  const constants = [ZERO, ...program.biases.map(({ limb }) => limb)];
  const lastUse: number[] = [];
  for (const [time, batch] of batches.entries()) {
    for (const { inputs, outputs } of batch) for (const limb of [...inputs, ...outputs]) lastUse[limb] = time;
  }
  for (const limb of [...constants, ...limbsOf(program.outputs)]) lastUse[limb] = Infinity;

  const places: number[] = [];
  const free: number[] = [];
  let count = 0;
  const take = (limb: Limb): void => {
    places[limb] = free.pop() ?? count++;
  };
  [...constants, ...limbsOf(program.inputs)].forEach(take);
  for (const [time, batch] of batches.entries()) {
    for (const { outputs } of batch) outputs.forEach(take);
    for (const limb of new Set(batch.flatMap(({ inputs, outputs }) => [...inputs, ...outputs]))) {
      if (lastUse[limb] === time) free.push(places[limb]);
    }
  }
  return { places, count };
}

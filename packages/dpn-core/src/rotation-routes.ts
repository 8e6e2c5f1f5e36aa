import { CONJUGATE, keyLevel, type Preset } from '@sotto/he-codec';
import type { Layer } from './plan.ts';

/** Rotations that start from one rotated copy, and so share the costly decomposition of it. */
export interface Hop {
  from: number;
  steps: number[];
}

/** The hops, in order, that take input `input` of a layer to all of its baby steps and carries. */
export function routeRotations(
  preset: Preset,
  layer: Pick<Layer, 'level' | 'babySteps' | 'next'>,
  input: number,
): Hop[] {
  const keys = [...preset.topSteps, ...preset.lowerSteps].filter(
    (step) => step !== CONJUGATE && keyLevel(preset, step) >= layer.level,
  );
  const carried = layer.next.flatMap(({ carry }) => (carry?.input === input ? [carry.step] : []));
  const wanted = new Set([...layer.babySteps, ...carried].filter((step) => step > 0));
  const reached = [0];
  const hops: Hop[] = [];
  while (wanted.size > 0) {
    const options = reached.map((from) => ({ from, steps: keys.filter((step) => wanted.has(from + step)) }));
    let hop = options.reduce((best, option) => (option.steps.length >= best.steps.length ? option : best));
    if (hop.steps.length === 0) {
      const target = Math.min(...wanted);
      const from = Math.max(...reached.filter((offset) => offset < target));
      hop = { from, steps: [Math.max(...keys.filter((step) => from + step <= target))] };
    }
    hops.push(hop);
    for (const step of hop.steps) {
      wanted.delete(hop.from + step);
      reached.push(hop.from + step);
    }
  }
  return hops;
}

import { decodeDiagonal, encodeDiagonal, encodePair, type Stage } from '@sotto/dpn-core';
import { termsOf } from '../network/form.ts';
import { forEachWeight, type Placement } from './placement.ts';
import type { Profile } from './profile.ts';
import type { Scales } from './scales.ts';

/** A stage's diagonals and biases. The biases make up for what rounding the weights does to the mean input. */
export function encodeLayer(
  placement: Placement,
  stage: Stage,
  lead: number,
  profiles: Profile[],
  scales: Scales,
): Float64Array {
  const { period, contents, sums } = placement;
  const { giantSteps, babySteps, inputs, divisor } = stage;
  const slots = new Float64Array(stage.end - stage.weightsAt);
  const biases = slots.subarray(stage.biasesAt - stage.weightsAt);
  const z = sums.map(scales.ofSum);
  sums.forEach(({ form }, output) => {
    biases[output] = z[output].gain * (termsOf(form).constant - z[output].offset);
  });
  const babyOf = new Map(babySteps.map((step, baby) => [step, baby]));
  forEachWeight(placement, (weight, output, input, distance) => {
    const giant = (distance + lead * period) % giantSteps;
    const baby = babyOf.get(distance + lead * period - giant) as number;
    const row = Math.floor(output / period) * giantSteps + giant;
    const diagonal = (row * inputs + Math.floor(input / period)) * babySteps.length + baby;
    slots[diagonal * period + ((output + giant) % period)] =
      (weight * z[output].gain * divisor) / scales.variables[contents[input]].gain;
    biases[output] += weight * z[output].gain * profiles[contents[input]].mean;
  });

  const means = contents.map((variable) => {
    const { gain, offset } = scales.variables[variable];
    return gain * (profiles[variable].mean - offset);
  });
  const slotsOf = (diagonal: number): Float64Array =>
    slots.subarray(diagonal * period, (diagonal + 1) * period);
  const perOutput = giantSteps * inputs * babySteps.length;
  for (let diagonal = 0; diagonal < stage.outputs * perOutput; diagonal++) {
    const values = slotsOf(diagonal);
    if (!stage.isPaired) values.set(encodeDiagonal(values));
    else if (Math.floor(diagonal / perOutput) % 2 === 0) {
      const pair = [values, slotsOf(diagonal + perOutput)];
      for (const [i, encoded] of encodePair(pair[0], pair[1]).entries()) pair[i].set(encoded);
    }
    if (values.every((value) => value === 0)) continue;
    const row = Math.floor(diagonal / (inputs * babySteps.length));
    const firstInput = (Math.floor(diagonal / babySteps.length) % inputs) * period;
    for (const [place, rounded] of decodeDiagonal(values).entries()) {
      const input = firstInput + ((place + babySteps[diagonal % babySteps.length]) % period);
      const output = Math.floor(row / giantSteps) * period + ((place - (row % giantSteps)) & (period - 1));
      biases[output] -= (rounded * (means[input] ?? 0)) / divisor;
    }
  }
  for (let at = 0; at < biases.length; at += period)
    biases.set(encodeDiagonal(biases.subarray(at, at + period)), at);
  return slots;
}

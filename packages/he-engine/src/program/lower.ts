import { type Plan, presetOf, routeRotations, stagesOf } from '@sotto/dpn-core';
import { Builder } from './builder.ts';
import type { Pair, Program } from './program.ts';

export function lower(plan: Plan): Program {
  const preset = presetOf(plan);
  const builder = new Builder(preset);
  const biases: Program['biases'] = [];
  const inputs = Array.from({ length: plan.input.ciphertexts }, () => builder.newPair(plan.input.level));

  let x = inputs.map((input) => builder.raise(input, plan.input.level));
  let z: Pair[] = [];
  for (const stage of stagesOf(plan)) {
    const { level, giantSteps, nextLevel } = stage;
    const rotated = x.map((input, index) => {
      const byStep = [input];
      for (const { from, steps } of routeRotations(preset, stage, index)) {
        for (const [i, copy] of builder.rotate(byStep[from], level, steps).entries())
          byStep[from + steps[i]] = copy;
      }
      return byStep;
    });
    const babies = rotated.flatMap((byStep) => stage.babySteps.map((step) => byStep[step]));
    const sums = builder.transform(babies, level, stage.outputs * giantSteps, stage.weightsAt, plan.period);

    z = Array.from({ length: stage.outputs }, (_, output) => {
      // Horner's rule needs the key for one step only.
      const terms = sums.slice(output * giantSteps, (output + 1) * giantSteps);
      const total = terms.reduceRight((later, term) => builder.rotate(later, level, [1], term)[0]);
      const limb = builder.newLimb();
      biases.push({ limb, weightsAt: stage.biasesAt + output * plan.period });
      return builder.rescale(total, level, nextLevel, limb);
    });

    // Below the top, P is the same at every level, so a raised carry only loses limbs.
    x = stage.next.map(({ product, carry }) => {
      const carried = carry && rotated[carry.input][carry.step];
      return product ? builder.multiply(z[product[0]], z[product[1]], nextLevel, carried) : (carried as Pair);
    });
  }
  return { inputs, biases, instructions: builder.instructions, outputs: z };
}

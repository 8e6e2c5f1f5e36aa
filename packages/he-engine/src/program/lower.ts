import { type Plan, presetOf, routeRotations, type Stage, stagesOf } from '@sotto/dpn-core';
import { Builder } from './builder.ts';
import type { Blend, Pair, Program } from './program.ts';

/**
 * The weights of each sum's giant steps. A pair's sum is (z[2k] + I z[2k + 1]) / 2, and each giant step that
 * follows a term turns its I into -I.
 */
function rowsOf({ outputs, giantSteps, isPaired, weightsAt, biasesAt }: Stage): Blend[] {
  const perOutput = (biasesAt - weightsAt) / outputs;
  const rows: Blend[] = [];
  for (let output = 0; output < outputs; output += isPaired ? 2 : 1) {
    for (let giant = 0; giant < giantSteps; giant++) {
      const real = { at: weightsAt + output * perOutput + (giant * perOutput) / giantSteps, turns: 0 };
      rows.push(isPaired ? [real, { at: real.at + perOutput, turns: giant % 2 ? 3 : 1 }] : [real]);
    }
  }
  return rows;
}

export function lower(plan: Plan): Program {
  const preset = presetOf(plan);
  const builder = new Builder(preset);
  const biases: Program['biases'] = [];
  const inputs = Array.from({ length: plan.input.ciphertexts }, () => builder.newPair(plan.input.level));

  let x = inputs.map((input) => builder.raise(input, plan.input.level));
  let z: Pair[] = [];
  for (const stage of stagesOf(plan)) {
    const { level, giantSteps, nextLevel, isPaired } = stage;
    const rotated = x.map((input, index) => {
      const byStep = [input];
      for (const { from, steps } of routeRotations(preset, stage, index)) {
        for (const [i, copy] of builder.rotate(byStep[from], level, steps).entries())
          byStep[from + steps[i]] = copy;
      }
      return byStep;
    });
    const babies = rotated.flatMap((byStep) => stage.babySteps.map((step) => byStep[step]));
    const terms = builder.transform(babies, level, rowsOf(stage), plan.period);

    // The second of a pair stays multiplied by I, so its bias is too, and its square has the wrong sign.
    const turnsOf = (output: number): number => (isPaired ? output % 2 : 0);
    z = [];
    while (terms.length > 0) {
      // Horner's rule needs the key for one step only.
      const sum = terms
        .splice(0, giantSteps)
        .reduceRight((later, term) => builder.rotate(later, level, [1], term)[0]);
      for (const output of isPaired ? builder.separate(sum, level) : [sum]) {
        const limb = builder.newLimb();
        biases.push({
          limb,
          blend: [{ at: stage.biasesAt + z.length * plan.period, turns: turnsOf(z.length) }],
        });
        z.push(builder.rescale(output, level, nextLevel, limb));
      }
    }

    // Below the top, P is the same at every level, so a raised carry only loses limbs.
    x = stage.next.map(({ product, carry }) => {
      const carried = carry && rotated[carry.input][carry.step];
      if (!product) return carried as Pair;
      const [a, b] = product;
      return builder.multiply(z[a], z[b], turnsOf(a) ? -1 : 1, nextLevel, carried);
    });
  }
  return { inputs, biases, instructions: builder.instructions, outputs: z };
}

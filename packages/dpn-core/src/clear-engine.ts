import { slotCount } from '@sotto/he-codec';
import { decodeDiagonal } from './diagonals.ts';
import { multiplyTransposed } from './matrix.ts';
import { packBlock, unpackBlock } from './packing.ts';
import { type Plan, presetOf, type Stage, stagesOf } from './plan.ts';

/** The rms of the real part that a rescale's rounding adds to a slot, under a ternary secret. */
export const rescaleNoise = (degree: number): number => degree / 6;

interface ClearStage extends Stage {
  /** For each place in the period: (output, giant) x (input, baby), already divided by the divisor. */
  matrices: Float64Array[];
  biases: Float64Array[];
}

function decodeStage(stage: Stage, period: number, weights: Int32Array): ClearStage {
  const diagonal = (at: number): Float64Array => decodeDiagonal(weights.subarray(at, at + period));
  const count = (stage.biasesAt - stage.weightsAt) / period;
  const matrices = Array.from({ length: period }, () => new Float64Array(count));
  for (let entry = 0; entry < count; entry++) {
    for (const [place, weight] of diagonal(stage.weightsAt + entry * period).entries()) {
      matrices[place][entry] = weight / stage.divisor;
    }
  }
  const biases = Array.from({ length: stage.outputs }, (_, output) =>
    diagonal(stage.biasesAt + output * period),
  );
  return { ...stage, matrices, biases };
}

/** Carries out a plan on plain numbers: the twin of the encrypted engines, with the same rounded weights. */
export class ClearEngine {
  readonly #plan: Plan;
  readonly #stages: ClearStage[];
  readonly #slots: number;
  readonly #random: (() => number) | undefined;
  /** The key fixes each slot's share of the rescale noise, by a Rayleigh law. */
  readonly #noise: Float64Array;

  /** Given `random` (uniform on [0, 1)), it adds the noise that encryption under one key would. */
  constructor(plan: Plan, weights: Int32Array, random?: () => number) {
    const preset = presetOf(plan);
    this.#plan = plan;
    this.#stages = stagesOf(plan).map((stage) => decodeStage(stage, plan.period, weights));
    this.#slots = slotCount(preset);
    this.#random = random;
    this.#noise = Float64Array.from({ length: this.#slots }, () =>
      random ? rescaleNoise(preset.degree) * Math.sqrt(-Math.log(1 - random())) : 0,
    );
  }

  /** A block of input frames to its valid output frames. */
  run(block: ArrayLike<number>): Float32Array {
    const { input, output } = this.#plan;
    let x: Float64Array[] = packBlock(this.#plan, block).map((slots) =>
      slots.map((value) => value * input.scale),
    );
    for (const [i, stage] of this.#stages.entries()) {
      // A paired layer reads the imaginary part of its inputs' noise too, which is as large as the real part.
      const z = this.#linear(stage, x, this.#stages[i + 1]?.isPaired ? Math.SQRT2 : 1);
      x = stage.next.length > 0 ? this.#activate(stage, x, z) : z;
    }
    return unpackBlock(
      this.#plan,
      x.map((slots) => slots.map((value) => value / output.scale)),
    );
  }

  #linear(stage: ClearStage, x: Float64Array[], noiseGain: number): Float64Array[] {
    const { period } = this.#plan;
    const wrap = this.#slots - 1;
    const frames = this.#slots / period;
    const depth = stage.inputs * stage.babySteps.length;
    const z = stage.biases.map((bias) =>
      this.#noise.map((noise, slot) => bias[slot % period] + noiseGain * noise * this.#gaussian()),
    );
    const gathered = new Float64Array(frames * depth);
    for (let place = 0; place < period; place++) {
      for (let frame = 0, at = 0; frame < frames; frame++) {
        for (const slots of x) {
          for (const step of stage.babySteps) gathered[at++] = slots[(frame * period + place + step) & wrap];
        }
      }
      const sums = multiplyTransposed(stage.matrices[place], gathered, depth);
      for (let row = 0; row < stage.outputs * stage.giantSteps; row++) {
        const target = z[Math.floor(row / stage.giantSteps)];
        const first = place - (row % stage.giantSteps);
        for (let frame = 0; frame < frames; frame++)
          target[(frame * period + first) & wrap] += sums[row * frames + frame];
      }
    }
    return z;
  }

  #activate(stage: Stage, x: Float64Array[], z: Float64Array[]): Float64Array[] {
    return stage.next.map(({ product, carry }) => {
      const slots = new Float64Array(this.#slots);
      for (let slot = 0; slot < slots.length; slot++) {
        if (product) slots[slot] = z[product[0]][slot] * z[product[1]][slot];
        if (carry) slots[slot] += x[carry.input][(slot + carry.step) % slots.length];
      }
      return slots;
    });
  }

  #gaussian(): number {
    const random = this.#random;
    return random ? Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()) : 0;
  }
}

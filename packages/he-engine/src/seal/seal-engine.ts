import { decodeDiagonal, type Plan, presetOf, routeRotations, type Stage, stagesOf } from '@sotto/dpn-core';
import {
  type Ciphertext,
  type EvaluationKeys,
  galoisElement,
  keySteps,
  type SeededCiphertext,
  slotCount,
} from '@sotto/he-codec';
import { ciphertextFromSeal, ciphertextToSeal, keysToSeal, loadSeal, type Seal } from '@sotto/he-codec/seal';
import type {
  CKKSEncoder,
  Evaluator,
  GaloisKeys,
  Plaintext,
  RelinKeys,
  Ciphertext as SealCiphertext,
} from 'node-seal';

/**
 * Runs a plan with SEAL's own operations: the oracle of the other engines, and their baseline. It needs
 * unmerged keys, and never serves clients. Plans are about integers, so SEAL's scale is held at 1.
 */
export class SealEngine implements Disposable {
  /** Time spent on encoding weights, which are too large to keep encoded. A benchmark leaves it out. */
  encodingMs = 0;
  readonly #seal: Seal;
  readonly #plan: Plan;
  readonly #weights: Int32Array;
  readonly #owned = new DisposableStack();
  readonly #evaluator: Evaluator;
  readonly #encoder: CKKSEncoder;
  readonly #plain: Plaintext;
  readonly #relinKeys: RelinKeys;
  readonly #galoisKeys: GaloisKeys;

  static async create(plan: Plan, weights: Int32Array, keys: EvaluationKeys): Promise<SealEngine> {
    return new SealEngine((await loadSeal(presetOf(plan)))('all'), plan, weights, keys);
  }

  private constructor(seal: Seal, plan: Plan, weights: Int32Array, keys: EvaluationKeys) {
    const { library, context, preset } = seal;
    this.#seal = seal;
    this.#plan = plan;
    this.#weights = weights;
    this.#evaluator = this.#owned.use(new library.Evaluator(context));
    this.#encoder = this.#owned.use(new library.CKKSEncoder(context));
    this.#plain = this.#owned.use(new library.Plaintext());
    this.#relinKeys = this.#owned.use(new library.RelinKeys());
    this.#galoisKeys = this.#owned.use(new library.GaloisKeys());
    const [relin, ...rotations] = keySteps(preset).map(
      (step, i) => [(galoisElement(preset, step) - 1) / 2, keys[i]] as const,
    );
    keysToSeal(seal, new Map([relin]), this.#relinKeys);
    keysToSeal(seal, new Map(rotations), this.#galoisKeys);
  }

  run(request: SeededCiphertext[]): Ciphertext[] {
    using scope = new DisposableStack();
    const fresh = (): SealCiphertext => scope.use(new this.#seal.library.Ciphertext());
    const evaluator = this.#evaluator;
    let x = request.map((input) => scope.use(ciphertextToSeal(this.#seal, input, 1)));
    let z: SealCiphertext[] = [];
    for (const stage of stagesOf(this.#plan)) {
      const rotated = x.map((input, index) => {
        const byStep = [input];
        for (const { from, steps } of routeRotations(this.#seal.preset, stage, index)) {
          for (const step of steps) {
            byStep[from + step] = fresh();
            evaluator.rotateVector(byStep[from], step, this.#galoisKeys, byStep[from + step]);
          }
        }
        return byStep;
      });
      const babies = rotated.flatMap((byStep) => stage.babySteps.map((step) => byStep[step]));
      z = Array.from({ length: stage.outputs }, (_, output) => this.#linear(stage, output, babies, fresh()));
      x = stage.next.map(({ product, carry }) => {
        const next = fresh();
        if (carry)
          evaluator.cipherModSwitchTo(
            rotated[carry.input][carry.step],
            this.#seal.parmsId(stage.nextLevel),
            next,
          );
        if (!product) return next;
        const term = fresh();
        if (product[0] === product[1]) evaluator.square(z[product[0]], term);
        else evaluator.multiply(z[product[0]], z[product[1]], term);
        evaluator.relinearizeInplace(term, this.#relinKeys);
        if (carry) evaluator.addInplace(term, next);
        return term;
      });
    }
    return z.map((output) => ciphertextFromSeal(this.#seal, output));
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  #linear(stage: Stage, output: number, babies: SealCiphertext[], total: SealCiphertext): SealCiphertext {
    const { period } = this.#plan;
    const evaluator = this.#evaluator;
    using term = new this.#seal.library.Ciphertext();
    for (let giant = stage.giantSteps - 1; giant >= 0; giant--) {
      if (total.size() > 0) evaluator.rotateVectorInplace(total, 1, this.#galoisKeys);
      for (const [k, baby] of babies.entries()) {
        const diagonal = this.#encode(
          stage.weightsAt + ((output * stage.giantSteps + giant) * babies.length + k) * period,
          stage.level,
        );
        if (diagonal.isZero()) continue; // SEAL refuses to multiply by zero.
        evaluator.multiplyPlain(baby, diagonal, term);
        if (total.size() > 0) evaluator.addInplace(total, term);
        else total.assign(term);
      }
    }
    for (let level = stage.level; level > stage.nextLevel; level--) evaluator.rescaleToNextInplace(total);
    total.setScale(1);
    evaluator.addPlainInplace(total, this.#encode(stage.biasesAt + output * period, stage.nextLevel));
    return total;
  }

  /** SEAL's encoder rounds the diagonal's slots back to the integers that the bundle stores. */
  #encode(weightsAt: number, level: number): Plaintext {
    const started = performance.now();
    const { period } = this.#plan;
    const diagonal = decodeDiagonal(this.#weights.subarray(weightsAt, weightsAt + period));
    const slots = new Float64Array(slotCount(this.#seal.preset));
    for (let at = 0; at < slots.length; at += period) slots.set(diagonal, at);
    this.#encoder.encode(slots, 1, this.#plain);
    this.#evaluator.plainModSwitchToInplace(this.#plain, this.#seal.parmsId(level));
    this.encodingMs += performance.now() - started;
    return this.#plain;
  }
}

// CKKS operations, written as instructions on limbs.
//
// Between rescales a ciphertext is *raised*: multiplied by P, with limbs for P's primes too. A key switch
// then needs no division of its own, and one division by P serves a whole layer (double hoisting).
// At the top level P is the special prime. Below it P also has the top prime, which lets digits span two.
import { CONJUGATE, digitGroups, type Preset, RELINEARIZE, topLevel } from '@sotto/he-codec';
import { invertMod, productMod } from '../modular.ts';
import { firstLimbOf, type KeyForm, keyLayout } from './key-layout.ts';
import {
  type Blend,
  type Instruction,
  type Limb,
  MAX_MATRIX_DEPTH,
  type Pair,
  shifted,
  ZERO,
} from './program.ts';

/** Limbs by prime, with holes for the primes that are gone. */
type Limbs = Limb[];

export class Builder {
  readonly instructions: Instruction[] = [];
  readonly #preset: Preset;
  readonly #special: number;
  readonly #keys: KeyForm[];
  #limbCount = ZERO + 1;

  constructor(preset: Preset) {
    this.#preset = preset;
    this.#special = topLevel(preset);
    this.#keys = keyLayout(preset).forms;
  }

  newLimb(): Limb {
    return this.#limbCount++;
  }

  newPair(level: number): Pair {
    return pairOf(() => over(below(level), () => this.newLimb()));
  }

  raise(x: Pair, level: number): Pair {
    const raised = (limb: Limb, prime: number): Limb => this.#scale(prime, limb, this.#raising(level, prime));
    return pairOf((part) =>
      over(this.#basis(level), (prime) => (prime < level ? raised(x[part][prime], prime) : ZERO)),
    );
  }

  /** Raised x to its raised rotations by each step, plus `added`. */
  rotate(x: Pair, level: number, steps: number[], added?: Pair): Pair[] {
    const mask = this.#divide(this.#inverse(x.mask, this.#basis(level)), this.#special);
    // Dividing by the top prime and multiplying by it again leaves a subtraction of the remainder.
    const rounded =
      level === this.#special
        ? mask
        : over(below(level), (prime) =>
            this.#pointwise('scaleDifference', prime, mask[prime], mask[this.#special - 1], 1),
          );
    return this.#switchKeys(x.body, rounded, level, steps, added);
  }

  /** Raised x to x + conj(x) and x - conj(x), raised. */
  separate(x: Pair, level: number): Pair[] {
    const [sum] = this.rotate(x, level, [CONJUGATE], x);
    const difference = pairOf((part) =>
      over(this.#basis(level), (prime) => {
        const twice = this.#scale(prime, x[part][prime], 2);
        return this.#pointwise('scaleDifference', prime, twice, sum[part][prime], 1);
      }),
    );
    return [sum, difference];
  }

  /** x times y times `sign`, raised, plus raised `added`. The level is below the top. */
  multiply(x: Pair, y: Pair, sign: 1 | -1, level: number, added?: Pair): Pair {
    const { primes } = this.#preset;
    const product = (a: Limbs, b: Limbs, prime: number, factors: number[]): Limb =>
      prime < level
        ? this.#pointwise(
            'multiply',
            prime,
            a[prime],
            b[prime],
            productMod([...factors, primes[prime] + sign], primes[prime]),
          )
        : ZERO;
    const sum = (prime: number, a: Limb, b: Limb): Limb =>
      a === ZERO || b === ZERO ? a + b : this.#pointwise('addScaled', prime, a, b, 1);
    const p = primes.slice(this.#special - 1);
    const body = over(this.#basis(level), (prime) => product(x.body, y.body, prime, p));
    const mask = over(this.#basis(level), (prime) => {
      const cross =
        x === y
          ? product(x.body, x.mask, prime, [2, ...p])
          : sum(prime, product(x.body, y.mask, prime, p), product(x.mask, y.body, prime, p));
      return sum(prime, added?.mask[prime] ?? ZERO, cross);
    });
    const quadratic = over(below(level), (prime) => product(x.mask, y.mask, prime, [p[0]]));
    const coefficients = quadratic.map((limb, prime) => this.#transform('inverse', prime, limb));
    const rest = { body: added?.body ?? [], mask };
    return this.#switchKeys(body, coefficients, level, [RELINEARIZE], rest, quadratic)[0];
  }

  /** For each row, the raised sum of the raised inputs, input k times the row shifted by k periods. */
  transform(inputs: Pair[], level: number, rows: Blend[], period: number): Pair[] {
    const sums = rows.map((): Pair => ({ body: [], mask: [] }));
    for (const prime of this.#basis(level)) {
      let total: Limb[] = [];
      for (let first = 0; first < inputs.length; first += MAX_MATRIX_DEPTH) {
        const outputs = Array.from({ length: 2 * rows.length }, () => this.newLimb());
        this.instructions.push({
          op: 'matrix',
          prime,
          inputs: inputs
            .slice(first, first + MAX_MATRIX_DEPTH)
            .flatMap(({ body, mask }) => [body[prime], mask[prime]]),
          outputs,
          rows: rows.map((row) => shifted(row, first * period)),
        });
        total =
          first === 0
            ? outputs
            : outputs.map((limb, i) =>
                this.#scale(prime, this.#pointwise('addScaled', prime, total[i], limb, 1), 1),
              );
      }
      for (const [row, sum] of sums.entries()) [sum.body[prime], sum.mask[prime]] = total.slice(2 * row);
    }
    return sums;
  }

  /**
   * Raised x, divided by P and by the primes from `nextLevel` up, plus the coefficients in `bias`. It is centred.
   * Only the dropped limbs leave NTT form: they give the remainder, which is taken from the others.
   */
  rescale(x: Pair, level: number, nextLevel: number, bias: Limb): Pair {
    const { primes } = this.#preset;
    const dropped = this.#basis(level).slice(nextLevel);
    const divisors = dropped.map((prime) => primes[prime]);
    return pairOf((part) => {
      // The remainder in a mixed radix: each digit is what the division by one prime leaves, from the highest down.
      const digits: Limbs = [];
      dropped.reduceRight(
        (limbs, prime) => {
          digits[prime] = limbs[prime];
          return this.#divide(limbs, prime);
        },
        this.#inverse(x[part], dropped),
      );
      return below(nextLevel).map((prime) => {
        const q = primes[prime];
        const plus = (low: Limb, high: Limb, radix: number): Limb =>
          this.#pointwise('addScaled', prime, low, high, radix);
        const [first, ...others] = dropped;
        const highest = part === 'body' ? plus(digits[first], bias, q - (primes[first] % q)) : digits[first];
        const remainder = others.reduce(
          (high, other) => plus(digits[other], high, primes[other] % q),
          highest,
        );
        const transformed = this.#transform('forward', prime, remainder);
        return this.#pointwise(
          'scaleDifference',
          prime,
          x[part][prime],
          transformed,
          invertMod(productMod(divisors, q), q),
        );
      });
    });
  }

  /**
   * `coefficients` is what the key's secret multiplies, centred, and times the top prime if P has it.
   * Where the caller has it in NTT form too, that is `transformed`: each digit, modulo its own primes.
   * The work goes prime by prime, so that a digit is still in the cache for each key that needs it.
   */
  #switchKeys(
    body: Limbs,
    coefficients: Limbs,
    level: number,
    steps: number[],
    added?: Pair,
    transformed?: Limbs,
  ): Pair[] {
    const { primes } = this.#preset;
    // A digit over primes a and b is low + a x high, with both parts centred.
    const digits = digitGroups(this.#preset, level).map(([a, b]) => ({
      a,
      b,
      high:
        b === undefined
          ? undefined
          : this.#pointwise(
              'scaleDifference',
              b,
              coefficients[b],
              coefficients[a],
              invertMod(primes[a], primes[b]),
            ),
    }));
    const results = steps.map((): Pair => ({ body: [], mask: [] }));
    for (const prime of this.#basis(level)) {
      const spread = digits.map(({ a, b, high }) => {
        if (prime === a || prime === b)
          return transformed?.[prime] ?? this.#transform('forward', prime, coefficients[prime]);
        const digit =
          high === undefined
            ? coefficients[a]
            : this.#pointwise('addScaled', prime, coefficients[a], high, primes[a] % primes[prime]);
        return this.#transform('forward', prime, digit);
      });
      for (const [i, step] of steps.entries()) {
        const form = this.#keys.findLast((key) => key.step === step && key.level >= level) as KeyForm;
        const outputs = [this.newLimb(), this.newLimb()];
        const inputs = [body[prime], added?.body[prime] ?? ZERO, added?.mask[prime] ?? ZERO, ...spread];
        this.instructions.push({
          op: 'switchKey',
          prime,
          inputs,
          outputs,
          step,
          key: firstLimbOf(form, prime),
        });
        [results[i].body[prime], results[i].mask[prime]] = outputs;
      }
    }
    return results;
  }

  /** Centred coefficients, divided by their highest prime and rounded. */
  #divide(limbs: Limbs, highest: number): Limbs {
    const { primes } = this.#preset;
    return limbs
      .slice(0, highest)
      .map((limb, prime) =>
        this.#pointwise(
          'scaleDifference',
          prime,
          limb,
          limbs[highest],
          invertMod(primes[highest], primes[prime]),
        ),
      );
  }

  #inverse(limbs: Limbs, primes: number[]): Limbs {
    return over(primes, (prime) =>
      limbs[prime] === ZERO ? ZERO : this.#transform('inverse', prime, limbs[prime]),
    );
  }

  /** The primes of a raised ciphertext. */
  #basis(level: number): number[] {
    return [...new Set([...below(level), this.#special - 1, this.#special])];
  }

  /** P modulo a prime. */
  #raising(level: number, prime: number): number {
    const { primes } = this.#preset;
    return productMod(primes.slice(Math.max(level, this.#special - 1)), primes[prime]);
  }

  #scale(prime: number, limb: Limb, factor: number): Limb {
    return this.#pointwise('scaleDifference', prime, limb, ZERO, factor);
  }

  #pointwise(
    op: 'scaleDifference' | 'addScaled' | 'multiply',
    prime: number,
    x: Limb,
    y: Limb,
    factor: number,
  ): Limb {
    const result = this.newLimb();
    this.instructions.push({ op, prime, inputs: [x, y], outputs: [result], factor });
    return result;
  }

  #transform(op: 'forward' | 'inverse', prime: number, x: Limb): Limb {
    const result = this.newLimb();
    this.instructions.push({ op, prime, inputs: [x], outputs: [result] });
    return result;
  }
}

const below = (level: number): number[] => Array.from({ length: level }, (_, prime) => prime);

const pairOf = (make: (part: keyof Pair) => Limbs): Pair => ({ body: make('body'), mask: make('mask') });

function over(primes: number[], make: (prime: number) => Limb): Limbs {
  const limbs: Limbs = [];
  for (const prime of primes) limbs[prime] = make(prime);
  return limbs;
}

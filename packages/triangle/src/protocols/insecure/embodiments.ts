import Fraction from 'fraction.js';
import type { Link } from '../../link/link.ts';
import { ONE, ZERO } from '../../numbers/exact.ts';
import { POLYNOMIALS, RATIOS, RETAINED_WEIGHTS } from './messages.ts';

/** A connection of the input layer, as the model party knows it. */
export interface Split {
  readonly weight: Fraction;
  readonly collaborationWeight: Fraction;
  /** The patent's threshold: how far the weight may move before any neuron's rounded sum would. */
  readonly slack: Fraction;
}

/** How a data party comes by its retained weights: all that the patent's two embodiments differ in. */
export interface Embodiment {
  /** Begins the model party's side. The function returned serves one batch. */
  model(link: Link, splits: Split[]): () => Promise<void>;
  /** Begins a data party's side. The function returned turns a batch's retained ratios into weights. */
  data(link: Link): Promise<(ratios: Fraction[][]) => Promise<Fraction[][]>>;
}

/** Solves weight = k x retained weight + (1 - k) x collaboration weight, for the retained ratio k. */
export function retainedWeight({ weight, collaborationWeight }: Omit<Split, 'slack'>, k: Fraction): Fraction {
  return weight.sub(ONE.sub(k).mul(collaborationWeight)).div(k);
}

/**
 * Embodiment one: the data party asks for each weight. The model party first disturbs the weight by the
 * share of its slack that `disturbance` draws. Its history table answers the same ratios alike, or else the mean
 * of many answers would remove the disturbance.
 */
export function byAsking(disturbance: () => Fraction = () => ZERO): Embodiment {
  return {
    model(link, splits) {
      const history = new Map<string, Fraction>();
      const answer = (k: Fraction, connection: number): Fraction => {
        const [split, entry] = [splits[connection], `${connection} ${k.toFraction()}`];
        const weight =
          history.get(entry) ??
          retainedWeight({ ...split, weight: split.weight.add(split.slack.mul(disturbance())) }, k);
        history.set(entry, weight);
        return weight;
      };
      return async () =>
        RETAINED_WEIGHTS.send(
          link,
          (await RATIOS.receive(link)).map((row) => row.map(answer)),
        );
    },
    data: async (link) => (ratios) => {
      RATIOS.send(link, ratios);
      return RETAINED_WEIGHTS.receive(link);
    },
  };
}

/** The sampled ratios, from 33/64 to 1. From 0.55 to 0.95 the polynomial errs by under 2^-72 of the weights. */
const SAMPLES = Array.from({ length: 32 }, (_, index) => new Fraction(33 + index, 64));

/** The polynomial through the samples, in Newton's form. */
function interpolate(split: Split): Fraction[] {
  const coefficients = SAMPLES.map((k) => retainedWeight(split, k));
  for (let order = 1; order < SAMPLES.length; order++) {
    for (let i = SAMPLES.length - 1; i >= order; i--) {
      coefficients[i] = coefficients[i].sub(coefficients[i - 1]).div(SAMPLES[i].sub(SAMPLES[i - order]));
    }
  }
  return coefficients;
}

export function polynomialAt(coefficients: Fraction[], k: Fraction): Fraction {
  return coefficients.reduceRight(
    (total, coefficient, i) => total.mul(k.sub(SAMPLES[i])).add(coefficient),
    ZERO,
  );
}

/** Embodiment two: the data party gets a polynomial for each connection, fitted to its retained weight. */
export const byPolynomial: Embodiment = {
  model(link, splits) {
    POLYNOMIALS.send(link, splits.map(interpolate));
    return async () => {};
  },
  async data(link) {
    const polynomials = await POLYNOMIALS.receive(link);
    return async (ratios) => ratios.map((row) => row.map((k, index) => polynomialAt(polynomials[index], k)));
  },
};

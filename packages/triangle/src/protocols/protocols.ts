import Fraction from 'fraction.js';
import { byAsking, byPolynomial } from './insecure/embodiments.ts';
import { insecurePublished, randomBetween } from './insecure/published.ts';
import { masked } from './masked/masked.ts';
import type { ProtocolName } from './names.ts';
import type { Protocol } from './protocol.ts';

const disturbance = (): Fraction => new Fraction(randomBetween(-1000, 1000), 1000);

export const PROTOCOLS: Record<ProtocolName, Protocol> = {
  masked,
  'insecure-ratios': insecurePublished(byAsking()),
  'insecure-perturbed': insecurePublished(byAsking(disturbance)),
  'insecure-polynomial': insecurePublished(byPolynomial),
};

export const PROTOCOL_NAMES = [
  'masked',
  'insecure-ratios',
  'insecure-perturbed',
  'insecure-polynomial',
] as const;

export type ProtocolName = (typeof PROTOCOL_NAMES)[number];

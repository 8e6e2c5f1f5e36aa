import { type SectionFormat, SectionReader, writeSections } from '../language/sections.ts';

/** Silence, which also stands for a word boundary, then cmudict's phones without stress. */
export const PHONES: readonly string[] = (
  'SIL AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH ' +
  'K L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH'
).split(' ');

/** How many numbers the network returns for a frame. */
export const SCORES_PER_FRAME = 64;

/** The linear map from a frame's decrypted scores to the log-likelihoods of clustered triphones. */
export interface Codebook {
  unitCount: number;
  /** The unit of each word-internal triphone, at `triphoneIndex`. Silence is `unitOf[0]`. */
  unitOf: Uint16Array;
  /** Rows of 64: row 2u scores the first frame of unit u, and row 2u + 1 its later frames. */
  weights: Float32Array;
  bias: Float32Array;
}

export function triphoneIndex(left: number, phone: number, right: number): number {
  return (left * PHONES.length + phone) * PHONES.length + right;
}

export const CODEBOOK_FORMAT: SectionFormat = {
  name: 'codebook',
  magic: 'SOCB',
  version: 1,
  sectionCount: 3,
};

export function encodeCodebook({ unitOf, bias, weights }: Codebook): Uint8Array {
  return writeSections(CODEBOOK_FORMAT, [unitOf, bias, weights]);
}

export function decodeCodebook(bytes: Uint8Array): Codebook {
  const reader = new SectionReader(CODEBOOK_FORMAT, bytes);
  const unitOf = reader.next(Uint16Array, PHONES.length ** 3);
  const bias = reader.next(Float32Array);
  const weights = reader.next(Float32Array, bias.length * SCORES_PER_FRAME);
  const unitCount = bias.length / 2;
  reader.check(
    Number.isInteger(unitCount) && unitCount <= unitOf.length && unitOf.every((unit) => unit < unitCount),
    'a triphone has no unit',
  );
  reader.check(bias.every(Number.isFinite) && weights.every(Number.isFinite), 'a weight is not a number');
  return { unitCount, unitOf, weights, bias };
}

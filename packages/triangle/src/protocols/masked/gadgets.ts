import type { Party } from './party.ts';
import type { Ring } from './ring.ts';
import { and, BITS, concat, type Group, not, split, type Words, xor } from './words.ts';

/** Opens value + a fresh mask. */
export async function openMasked(
  party: Party,
  label: string,
  share: Words,
  group: Group,
): Promise<{ opened: Words; mask: Words }> {
  const mask = await party.random(share.length, group);
  return { opened: await party.open(label, group.add(share, mask), group), mask };
}

/** Beaver's product: with A = a + r and B = b + s open, ab = A(B - s) - rB + rs. */
export async function multiply(party: Party, ring: Ring, a: Words, b: Words): Promise<Words> {
  const { opened, mask } = await openMasked(party, 'masked factors', concat([a, b]), ring);
  const [[A, B], [r, s]] = [split(opened, 1, 1), split(mask, 1, 1)];
  const rs = await party.dealt('product helpers', a.length, ring, () => ring.multiply(r, s));
  const second = ring.subtract(party.leads ? B : new Uint32Array(B.length), s);
  return ring.add(ring.subtract(ring.multiply(A, second), ring.multiply(r, B)), rs);
}

/** The same over bits, for a AND each half of `pair`. One mask of a serves both. */
async function andBoth(party: Party, a: Words, pair: Words): Promise<Words> {
  const { opened, mask } = await openMasked(party, 'masked bits', concat([a, pair]), BITS);
  const [[A, B], [r, s]] = [split(opened, 1, 2), split(mask, 1, 2)];
  const rr = concat([r, r]);
  const rs = await party.dealt('comparison helpers', pair.length, BITS, () => and(rr, s));
  return xor(xor(and(concat([A, A]), party.leads ? xor(B, s) : s), and(rr, B)), rs);
}

/** Bit shares of c < r, for a public c and an r that the model party knows, in log2(bits) rounds. */
async function lessThan(party: Party, ring: Ring, c: Words, r: () => Words): Promise<Words> {
  const mask = await party.dealt('comparison helpers', c.length, BITS, () => ring.planes(r()));
  const notC = not(ring.planes(c));
  let less = and(mask, notC);
  let equal = party.leads ? xor(mask, notC) : mask;
  for (let planes = ring.bits; planes > 1; planes /= 2) {
    const [[lowLess, highLess], [lowEqual, highEqual]] = [split(less, 1, 1), split(equal, 1, 1)];
    const [decidedBelow, bothEqual] = split(
      await andBoth(party, highEqual, concat([lowLess, lowEqual])),
      1,
      1,
    );
    less = xor(highLess, decidedBelow);
    equal = bothEqual;
  }
  return less;
}

/** Bit shares as ring shares: with t = b XOR r open, b = t + r - 2tr. */
async function widen(party: Party, ring: Ring, bits: Words): Promise<Words> {
  const { opened, mask } = await openMasked(party, 'masked bits', bits, BITS);
  const t = ring.fromBits(opened);
  const r = await party.dealt('comparison helpers', t.length, ring, () => ring.fromBits(mask));
  const share = ring.subtract(r, ring.multiply(ring.shift(t, 1), r));
  return party.leads ? ring.add(share, t) : share;
}

/** Shares of values whose top bit is clear, and how many bits below it to keep. */
export interface Truncation {
  readonly share: Words;
  readonly keep: number;
}

/**
 * Exact truncation. With c = z + r open, and s the number of bits dropped,
 *   z >> s = (c >> s) - (r >> s) - [low bits of c < low bits of r] + 2^(keep + 1) [z + r wrapped],
 * and since z's top bit is clear, z + r wrapped just if r's top bit is set and c's is not.
 */
export async function truncate(party: Party, ring: Ring, parts: Truncation[]): Promise<Words[]> {
  const sizes = parts.map(({ share }) => share.length);
  const shiftEach = (words: Words, by: (keep: number) => number): Words =>
    concat(split(words, ...sizes).map((part, index) => ring.shift(part, by(parts[index].keep))));
  const high = (words: Words): Words => shiftEach(words, (keep) => keep + 1 - ring.bits);
  const aboveKept = (words: Words): Words => shiftEach(words, (keep) => keep + 1);
  const topBit = (words: Words): Words => ring.shift(words, 1 - ring.bits);

  const { opened: c, mask: r } = await openMasked(
    party,
    'masked sums',
    concat(parts.map(({ share }) => share)),
    ring,
  );
  const dealt = await party.dealt('comparison helpers', 2 * c.length, ring, () =>
    concat([high(r), aboveKept(topBit(r))]),
  );
  const [highR, wrap] = split(dealt, 1, 1);
  const borrow = await widen(party, ring, await lessThan(party, ring, aboveKept(c), () => aboveKept(r)));
  const share = ring.subtract(ring.multiply(topBit(not(c)), wrap), ring.add(highR, borrow));
  return split(party.leads ? ring.add(share, high(c)) : share, ...sizes);
}

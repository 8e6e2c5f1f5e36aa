// A layer's weights times its rotated ciphertexts, modulo one prime. In NTT form a weight is the same along
// a run of n / 2C residues, so this is 2C small matrix products. A real weight is the same in the mirrored run.
//
// WebAssembly has no fast 32 x 32 -> 64 multiplication, so each sum is taken twice: roughly in doubles, and
// exactly modulo 2^16. With reduced inputs and centred weights a product is within 5 x 2^53, so k of them
// are off by less than 2.5 k^2 + 13 k, fused or not. That is under 2^15 up to k = 96: the low bits mend it.
import { lowWords, modulus } from './modular';
import { highPairs, lowPairs, storeFourWide } from './wide';

/** A tile: eight residues of a body and eight of a mask, as doubles and as their low halves. */
const TILE_BYTES: usize = 160;
/** A pair of rows' weights: two doubles, then each one's low half twice. */
const PAIR_BYTES: usize = 24;
/** Adding this rounds a double to an integer, which then stands in its low bits. */
const ROUNDER = memory.data<f64>([6755399441055744.0]);
/** 2^52 + 2^31, whose words are the sign bit and the top word of 2^52. */
const EXCESS = memory.data<f64>([4503601774854144.0]);
const LOW_16 = memory.data<i32>([0xffff]);

/** Four sums modulo q, within q/2 + 2^16, from their doubles and their low 16 bits. */
@inline function mend(sum0: v128, sum1: v128, lowBits: v128, prime: usize): v128 {
  const rounder = v128.load64_splat(ROUNDER), minusQ = v128.load64_splat(prime, 8), inverse = v128.load64_splat(prime, 16);
  const quotient0 = f64x2.relaxed_madd(sum0, inverse, rounder), quotient1 = f64x2.relaxed_madd(sum1, inverse, rounder);
  const rough = lowWords(
    f64x2.add(f64x2.relaxed_madd(f64x2.sub(quotient0, rounder), minusQ, sum0), rounder),
    f64x2.add(f64x2.relaxed_madd(f64x2.sub(quotient1, rounder), minusQ, sum1), rounder),
  );
  const error = i32x4.sub(i32x4.sub(lowBits, i32x4.mul(lowWords(quotient0, quotient1), modulus(prime))), rough);
  return i32x4.add(rough, i32x4.shr_s(i32x4.shl(error, 16), 16));
}

/** An odd last row is paired with itself. */
function spreadWeights(pairs: usize, weights: usize, rows: usize, depth: usize): void {
  for (let row: usize = 0; row < rows; row += 2, weights += 8 * depth) {
    const next: usize = row + 1 < rows ? 4 * depth : 0;
    for (let at = weights, end = at + 4 * depth; at < end; at += 4, pairs += PAIR_BYTES) {
      const both = v128.load32_lane(at + next, v128.load32_zero(at), 1);
      v128.store(pairs, f64x2.convert_low_i32x4_s(both));
      v128.store64_lane(pairs, v128.shuffle<i16>(both, both, 0, 0, 2, 2, 4, 5, 6, 7), 0, 16);
    }
  }
}

/** Takes four residues of each input from `offset`, and four from `twin`. */
function spreadTiles(tiles: usize, inputs: usize, depth: usize, offset: usize, twin: usize): void {
  // Under the top word of 2^52, x + 2^31 is the double 2^52 + 2^31 + x.
  const sign = v128.load32_splat(EXCESS), top = v128.load32_splat(EXCESS, 4), excess = v128.load64_splat(EXCESS);
  const low16 = v128.load32_splat(LOW_16);
  for (let end = inputs + 8 * depth; inputs < end; inputs += 8, tiles += TILE_BYTES) {
    const body = <usize>load<u32>(inputs), mask = <usize>load<u32>(inputs, 4);
    const b = v128.xor(v128.load(body + offset), sign), B = v128.xor(v128.load(body + twin), sign);
    const a = v128.xor(v128.load(mask + offset), sign), A = v128.xor(v128.load(mask + twin), sign);
    storeFourWide(
      tiles,
      f64x2.sub(lowPairs(b, top), excess), f64x2.sub(lowPairs(B, top), excess),
      f64x2.sub(highPairs(b, top), excess), f64x2.sub(highPairs(B, top), excess),
      f64x2.sub(lowPairs(a, top), excess), f64x2.sub(lowPairs(A, top), excess),
      f64x2.sub(highPairs(a, top), excess), f64x2.sub(highPairs(A, top), excess),
    );
    v128.store(tiles, v128.or(v128.and(B, low16), i32x4.shl(A, 16)), 144);
    v128.store(tiles, v128.or(v128.and(b, low16), i32x4.shl(a, 16)), 128);
  }
}

/** Leaves eight residues of each output limb in `sums`. The narrow build has no registers for twins, and leaves four. */
function multiplyTiles(sums: usize, rows: usize, tiles: usize, pairs: usize, depth: usize, prime: usize): void {
  for (let row: usize = 0; row < rows; row += 2, sums += 128) {
    let s0 = f64x2.splat(0), s1 = s0, s2 = s0, s3 = s0, sLow = s0, t0 = s0, t1 = s0, t2 = s0, t3 = s0, tLow = s0;
    let S0 = s0, S1 = s0, S2 = s0, S3 = s0, SLow = s0, T0 = s0, T1 = s0, T2 = s0, T3 = s0, TLow = s0;
    let tile = tiles;
    const end = tiles + depth * TILE_BYTES;
    do {
      const v = v128.load64_splat(pairs, 0), w = v128.load64_splat(pairs, 8);
      let x = v128.load(tile, 0), X = isDefined(NARROW) ? x : v128.load(tile, 16);
      s0 = f64x2.relaxed_madd(x, v, s0); S0 = f64x2.relaxed_madd(X, v, S0);
      t0 = f64x2.relaxed_madd(x, w, t0); T0 = f64x2.relaxed_madd(X, w, T0);
      x = v128.load(tile, 32); X = isDefined(NARROW) ? x : v128.load(tile, 48);
      s1 = f64x2.relaxed_madd(x, v, s1); S1 = f64x2.relaxed_madd(X, v, S1);
      t1 = f64x2.relaxed_madd(x, w, t1); T1 = f64x2.relaxed_madd(X, w, T1);
      x = v128.load(tile, 64); X = isDefined(NARROW) ? x : v128.load(tile, 80);
      s2 = f64x2.relaxed_madd(x, v, s2); S2 = f64x2.relaxed_madd(X, v, S2);
      t2 = f64x2.relaxed_madd(x, w, t2); T2 = f64x2.relaxed_madd(X, w, T2);
      x = v128.load(tile, 96); X = isDefined(NARROW) ? x : v128.load(tile, 112);
      s3 = f64x2.relaxed_madd(x, v, s3); S3 = f64x2.relaxed_madd(X, v, S3);
      t3 = f64x2.relaxed_madd(x, w, t3); T3 = f64x2.relaxed_madd(X, w, T3);
      x = v128.load(tile, 128); X = isDefined(NARROW) ? x : v128.load(tile, 144);
      const vLow = v128.load32_splat(pairs, 16), wLow = v128.load32_splat(pairs, 20);
      sLow = i16x8.add(sLow, i16x8.mul(x, vLow)); SLow = i16x8.add(SLow, i16x8.mul(X, vLow));
      tLow = i16x8.add(tLow, i16x8.mul(x, wLow)); TLow = i16x8.add(TLow, i16x8.mul(X, wLow));
      tile += TILE_BYTES;
      pairs += PAIR_BYTES;
    } while (tile < end);
    const a = mend(s0, s1, sLow, prime), b = mend(s2, s3, i32x4.shr_u(sLow, 16), prime);
    const c = mend(t0, t1, tLow, prime), d = mend(t2, t3, i32x4.shr_u(tLow, 16), prime);
    if (isDefined(NARROW)) {
      v128.store(sums, a, 0); v128.store(sums, b, 32); v128.store(sums, c, 64); v128.store(sums, d, 96);
    } else {
      const A = mend(S0, S1, SLow, prime), B = mend(S2, S3, i32x4.shr_u(SLow, 16), prime);
      const C = mend(T0, T1, TLow, prime), D = mend(T2, T3, i32x4.shr_u(TLow, 16), prime);
      storeFourWide(sums, a, A, b, B, c, C, d, D);
    }
  }
}

/** Reads a word from each of four cache lines of each limb. In so short a loop, the waits for memory overlap. */
function prefetch(limbs: usize, count: usize, offset: usize, sink: usize): void {
  let sum = 0;
  for (const end = limbs + 4 * count; limbs < end; limbs += 4) {
    const at = <usize>load<u32>(limbs) + offset;
    sum += load<i32>(at) + load<i32>(at, 64) + load<i32>(at, 128) + load<i32>(at, 192);
  }
  store<i32>(sink, sum);
}

function scatter(outputs: usize, rows: usize, sums: usize, offset: usize, twin: usize): void {
  for (const end = outputs + 8 * rows; outputs < end; outputs += 4, sums += 32) {
    const limb = <usize>load<u32>(outputs);
    v128.store(limb + offset, v128.load(sums));
    v128.store(limb + twin, v128.load(sums, 16));
  }
}

/**
 * `limbs` lists the body and mask of each of `rows` outputs, then of `depth` inputs; they must not overlap.
 * `weights` is [run][row][depth], for `runs` runs: the period, or twice that if a run has at least eight residues.
 * `scratch` has room for 160 depth + (64 + 12 depth) (rows + 1) bytes.
 */
export function multiplyMatrix(limbs: usize, rows: usize, depth: usize, weights: usize, period: usize, n: usize, prime: usize, scratch: usize, runs: usize): void {
  const runBytes = (n << 1) / period, sums = scratch + depth * TILE_BYTES, pairs = sums + 64 * (rows + 1);
  for (let run: usize = 0; run < period; run++) {
    spreadWeights(pairs, weights + 4 * run * rows * depth, rows, depth);
    const start = run * runBytes, mirror = (n << 2) - runBytes - start;
    // The run and then its mirror, as one stretch. The shortest runs share a tile.
    for (let i: usize = 0; i < runBytes << 1; i += 32) {
      const offset = i < runBytes ? start + i : mirror + i - runBytes, twin = runBytes > 16 ? offset + 16 : mirror;
      if (i == runBytes && runs > period) spreadWeights(pairs, weights + 4 * (runs - 1 - run) * rows * depth, rows, depth);
      if (!(offset & 255)) prefetch(limbs, (rows + depth) << 1, offset, sums);
      spreadTiles(scratch, limbs + 8 * rows, depth, offset, twin);
      multiplyTiles(sums, rows, scratch, pairs, depth, prime);
      if (isDefined(NARROW)) multiplyTiles(sums + 16, rows, scratch + 16, pairs, depth, prime);
      scatter(limbs, rows, sums, offset, twin);
    }
  }
}

// A layer's weights times its rotated ciphertexts, modulo one prime. In NTT form a weight is the same along
// a run of n / 2C residues and along the mirrored run, so this is C small matrix products.
//
// WebAssembly has no fast 32 x 32 -> 64 multiplication, so each sum is taken twice: roughly in doubles, and
// exactly modulo 2^16. With reduced inputs and centred weights a product is within 5 x 2^53, so k of them
// are off by less than 2.5 k^2 + 13 k, fused or not. That is under 2^15 up to k = 96: the low bits mend it.
import { lowHalves, modulus } from './modular';

/** A tile: four residues of a body and four of a mask, as doubles and as their low halves. */
const TILE_BYTES: usize = 80;
/** A pair of rows' weights: two doubles, then each one's low half twice. */
const PAIR_BYTES: usize = 24;
/** Adding this rounds a double to an integer, which then stands in its low bits. */
const ROUNDER: f64 = 6755399441055744.0;

/** Four sums modulo q, within q/2 + 2^16, from their doubles and their low 16 bits. */
@inline function mend(sum0: v128, sum1: v128, lowBits: v128, prime: usize): v128 {
  const rounder = f64x2.splat(ROUNDER), minusQ = v128.load64_splat(prime, 16), inverse = v128.load64_splat(prime, 24);
  const quotient0 = f64x2.relaxed_madd(sum0, inverse, rounder), quotient1 = f64x2.relaxed_madd(sum1, inverse, rounder);
  const rough = lowHalves(
    f64x2.add(f64x2.relaxed_madd(f64x2.sub(quotient0, rounder), minusQ, sum0), rounder),
    f64x2.add(f64x2.relaxed_madd(f64x2.sub(quotient1, rounder), minusQ, sum1), rounder),
  );
  const error = i32x4.sub(i32x4.sub(lowBits, i32x4.mul(lowHalves(quotient0, quotient1), modulus(prime))), rough);
  return i32x4.add(rough, i32x4.shr_s(i32x4.shl(error, 16), 16));
}

function spreadWeights(pairs: usize, weights: usize, rows: usize, depth: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const side = row & 1;
    for (let at = pairs + (row >> 1) * depth * PAIR_BYTES, end = at + depth * PAIR_BYTES; at < end; at += PAIR_BYTES, weights += 4) {
      const weight = load<i32>(weights);
      store<f64>(at + 8 * side, <f64>weight);
      store<i32>(at + 4 * side, (weight & 0xffff) * 0x10001, 16);
    }
  }
}

function spreadTiles(tiles: usize, inputs: usize, depth: usize, offset: usize): void {
  for (let end = inputs + 8 * depth; inputs < end; inputs += 8, tiles += TILE_BYTES) {
    const bodyAt = <usize>load<u32>(inputs) + offset, maskAt = <usize>load<u32>(inputs, 4) + offset;
    const body = v128.load(bodyAt), mask = v128.load(maskAt);
    v128.store(tiles, f64x2.convert_low_i32x4_s(body), 0);
    v128.store(tiles, f64x2.convert_low_i32x4_s(v128.load64_zero(bodyAt, 8)), 16);
    v128.store(tiles, f64x2.convert_low_i32x4_s(mask), 32);
    v128.store(tiles, f64x2.convert_low_i32x4_s(v128.load64_zero(maskAt, 8)), 48);
    v128.store(tiles, v128.shuffle<i16>(body, mask, 0, 2, 4, 6, 8, 10, 12, 14), 64);
  }
}

function multiplyTiles(outputs: usize, rows: usize, offset: usize, tiles: usize, pairs: usize, depth: usize, prime: usize): void {
  for (let row: usize = 0; row < rows; row += 2, outputs += 16) {
    let s0 = f64x2.splat(0), s1 = s0, s2 = s0, s3 = s0, sLow = s0;
    let t0 = s0, t1 = s0, t2 = s0, t3 = s0, tLow = s0;
    let tile = tiles;
    const end = tiles + depth * TILE_BYTES;
    do {
      const v = v128.load64_splat(pairs, 0), w = v128.load64_splat(pairs, 8);
      let x = v128.load(tile, 0);
      s0 = f64x2.relaxed_madd(x, v, s0);
      t0 = f64x2.relaxed_madd(x, w, t0);
      x = v128.load(tile, 16);
      s1 = f64x2.relaxed_madd(x, v, s1);
      t1 = f64x2.relaxed_madd(x, w, t1);
      x = v128.load(tile, 32);
      s2 = f64x2.relaxed_madd(x, v, s2);
      t2 = f64x2.relaxed_madd(x, w, t2);
      x = v128.load(tile, 48);
      s3 = f64x2.relaxed_madd(x, v, s3);
      t3 = f64x2.relaxed_madd(x, w, t3);
      x = v128.load(tile, 64);
      sLow = i16x8.add(sLow, i16x8.mul(x, v128.load32_splat(pairs, 16)));
      tLow = i16x8.add(tLow, i16x8.mul(x, v128.load32_splat(pairs, 20)));
      tile += TILE_BYTES;
      pairs += PAIR_BYTES;
    } while (tile < end);
    v128.store(<usize>load<u32>(outputs, 0) + offset, mend(s0, s1, i32x4.extend_low_i16x8_s(sLow), prime));
    v128.store(<usize>load<u32>(outputs, 4) + offset, mend(s2, s3, i32x4.extend_high_i16x8_s(sLow), prime));
    if (row + 1 == rows) break;
    v128.store(<usize>load<u32>(outputs, 8) + offset, mend(t0, t1, i32x4.extend_low_i16x8_s(tLow), prime));
    v128.store(<usize>load<u32>(outputs, 12) + offset, mend(t2, t3, i32x4.extend_high_i16x8_s(tLow), prime));
  }
}

/**
 * `limbs` lists the body and mask of each of `rows` outputs, then of `depth` inputs; they must not overlap.
 * `weights` is [run][row][depth]. `scratch` has room for depth x (80 + 12 (rows + 1)) bytes.
 */
export function multiplyMatrix(limbs: usize, rows: usize, depth: usize, weights: usize, period: usize, n: usize, prime: usize, scratch: usize): void {
  const runBytes = (2 * n) / period, pairs = scratch + depth * TILE_BYTES;
  for (let run: usize = 0; run < period; run++) {
    spreadWeights(pairs, weights + 4 * run * rows * depth, rows, depth);
    for (let side = 0; side < 2; side++) {
      for (let offset = (side ? 2 * period - 1 - run : run) * runBytes, end = offset + runBytes; offset < end; offset += 16) {
        spreadTiles(scratch, limbs + 8 * rows, depth, offset);
        multiplyTiles(limbs, rows, offset, scratch, pairs, depth, prime);
      }
    }
  }
}

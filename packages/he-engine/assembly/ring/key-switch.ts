import { modulus, montgomery, multipleNearU, squeeze } from './modular';
import { storeWide } from './wide';

/** The bytes of a limb that are done at a time. */
const PIECE_BYTES: usize = 1024;
/** For each four residues of a piece: their 64-bit sums for the body, and then for the mask. */
const SUMS = memory.data(4 * <i32>PIECE_BYTES, 64);

/** Fills SUMS, and leaves s(body) in body'. Here the twins are the low and high halves of one product. */
function sumProducts(limbs: usize, digits: usize, key: usize, stride: usize, moves: usize, start: usize): void {
  const first = limbs + 20, end = first + (digits << 2);
  const target = <usize>load<u32>(limbs), body = <usize>load<u32>(limbs, 8), firstDigit = <usize>load<u32>(first);
  for (let i = start, sums = SUMS; i < start + PIECE_BYTES; i += 16, moves += 8, sums += 64) {
    const source = <usize>load<u32>(moves), lanes = v128.load(<usize>load<u32>(moves, 4));
    let at = key + i;
    let digit = i8x16.relaxed_swizzle(v128.load(firstDigit + source), lanes);
    let b = v128.load(at), a = v128.load(at + stride);
    let bodyLow = i64x2.extmul_low_i32x4_s(digit, b), bodyHigh = i64x2.extmul_high_i32x4_s(digit, b);
    let maskLow = i64x2.extmul_low_i32x4_s(digit, a), maskHigh = i64x2.extmul_high_i32x4_s(digit, a);
    for (let entry = first + 4; entry < end; entry += 4) {
      at += 2 * stride;
      digit = i8x16.relaxed_swizzle(v128.load(<usize>load<u32>(entry) + source), lanes);
      b = v128.load(at);
      a = v128.load(at + stride);
      bodyLow = i64x2.add(bodyLow, i64x2.extmul_low_i32x4_s(digit, b));
      bodyHigh = i64x2.add(bodyHigh, i64x2.extmul_high_i32x4_s(digit, b));
      maskLow = i64x2.add(maskLow, i64x2.extmul_low_i32x4_s(digit, a));
      maskHigh = i64x2.add(maskHigh, i64x2.extmul_high_i32x4_s(digit, a));
    }
    v128.store(sums, bodyHigh, 16); v128.store(sums, bodyLow, 0);
    v128.store(sums, maskHigh, 48); v128.store(sums, maskLow, 32);
    v128.store(target + i, i8x16.relaxed_swizzle(v128.load(body + source), lanes));
  }
}

function reduceSums(limbs: usize, start: usize, prime: usize): void {
  const q = modulus(prime), multiple = multipleNearU(prime);
  const bodies = <usize>load<u32>(limbs, 0), addedBodies = <usize>load<u32>(limbs, 12);
  const masks = <usize>load<u32>(limbs, 4), addedMasks = <usize>load<u32>(limbs, 16);
  for (let i = start, sums = SUMS; i < start + PIECE_BYTES; i += 32, sums += 128) {
    const body = bodies + i, addedBody = addedBodies + i, addedMask = addedMasks + i;
    const b = i32x4.add(montgomery(v128.load(sums, 0), v128.load(sums, 16), q), i32x4.add(v128.load(body), v128.load(addedBody)));
    const B = i32x4.add(montgomery(v128.load(sums, 64), v128.load(sums, 80), q), i32x4.add(v128.load(body, 16), v128.load(addedBody, 16)));
    const a = i32x4.add(montgomery(v128.load(sums, 32), v128.load(sums, 48), q), v128.load(addedMask));
    const A = i32x4.add(montgomery(v128.load(sums, 96), v128.load(sums, 112), q), v128.load(addedMask, 16));
    storeWide(body, squeeze(b, multiple), squeeze(B, multiple));
    storeWide(masks + i, squeeze(a, multiple), squeeze(A, multiple));
  }
}

/**
 * One limb of a key switch, with s the automorphism:
 *   body' = s(body) + addedBody + sum of s(digit) keyBody,   mask' = addedMask + sum of s(digit) keyMask.
 *
 * `limbs` lists body', mask', body, addedBody, addedMask and the digits. From `key` on, `stride` apart, lie
 * each digit's keyBody and keyMask, centred and times 2^32. An automorphism keeps aligned groups of four
 * together, so `moves` gives, for each group, its source's byte offset and the address of a lane pattern.
 *
 * Up to 16 digits within 4.75U leave a quotient within 3.4U. With the other terms within 4.5U together,
 * the sum fits a lane. The results are reduced, and must not overlap the inputs.
 */
export function switchKey(limbs: usize, digits: usize, key: usize, stride: usize, moves: usize, n: usize, prime: usize): void {
  for (let start: usize = 0; start < n << 2; start += PIECE_BYTES) {
    sumProducts(limbs, digits, key, stride, moves + (start >> 1), start);
    reduceSums(limbs, start, prime);
  }
}

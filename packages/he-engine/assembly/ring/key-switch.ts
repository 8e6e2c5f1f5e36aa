import { modulus, montgomery, montgomeryFactor, multipleNearU, squeeze } from './modular';

/**
 * One limb of a key switch, with s the automorphism:
 *   body' = s(body) + addedBody + sum of s(digit) keyBody,   mask' = addedMask + sum of s(digit) keyMask.
 *
 * `limbs` lists body', mask', body, addedBody, addedMask and the digits. From `key` on, `stride` apart, lie
 * each digit's keyBody and keyMask, centred and times 2^32. An automorphism keeps aligned groups of four
 * together, so `moves` gives, for each group, its source's byte offset and the address of a lane pattern.
 *
 * Up to 16 digits within 3.75U leave a quotient within 2.4U. With the other terms within 5.5U together,
 * the sum fits a lane. The results are reduced, and must not overlap the inputs.
 */
export function switchKey(limbs: usize, digits: usize, key: usize, stride: usize, moves: usize, n: usize, prime: usize): void {
  const q = modulus(prime), factor = montgomeryFactor(prime), multiple = multipleNearU(prime);
  const first = limbs + 20, end = first + (digits << 2);
  for (let i: usize = 0; i < n << 2; i += 16, moves += 8) {
    const source = <usize>load<u32>(moves), lanes = v128.load(<usize>load<u32>(moves, 4));
    let at = key + i;
    let digit = i8x16.relaxed_swizzle(v128.load(<usize>load<u32>(first) + source), lanes);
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
    const moved = i8x16.relaxed_swizzle(v128.load(<usize>load<u32>(limbs, 8) + source), lanes);
    const body = i32x4.add(i32x4.add(moved, v128.load(<usize>load<u32>(limbs, 12) + i)), montgomery(bodyLow, bodyHigh, factor, q));
    const mask = i32x4.add(v128.load(<usize>load<u32>(limbs, 16) + i), montgomery(maskLow, maskHigh, factor, q));
    v128.store(<usize>load<u32>(limbs, 0) + i, squeeze(body, multiple));
    v128.store(<usize>load<u32>(limbs, 4) + i, squeeze(mask, multiple));
  }
}

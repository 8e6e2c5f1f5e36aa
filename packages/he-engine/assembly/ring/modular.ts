// Arithmetic on four signed residues at once, modulo a prime q < U = 2^28. A lane holds up to 8U, so
// results are left lazy: "reduced" means within (-U/4, 5U/4), and "centred" within (-q/2, q/2).
// A prime's constants lie in memory in this order (see src/simd/ring.ts).

@inline export function modulus(prime: usize): v128 { return v128.load32_splat(prime, 0); }
/** 1/q modulo 2^32. */
@inline export function montgomeryFactor(prime: usize): v128 { return v128.load32_splat(prime, 4); }
/** The largest multiple of q up to U. It is at least 31U/32. */
@inline export function multipleNearU(prime: usize): v128 { return v128.load32_splat(prime, 8); }

@inline function highHalves(low: v128, high: v128): v128 { return v128.shuffle<i32>(low, high, 1, 3, 5, 7); }

@inline export function lowHalves(low: v128, high: v128): v128 { return v128.shuffle<i32>(low, high, 0, 2, 4, 6); }

@inline function multiplyHigh(x: v128, y: v128): v128 {
  return highHalves(i64x2.extmul_low_i32x4_s(x, y), i64x2.extmul_high_i32x4_s(x, y));
}

/** x w, for any x, given a centred w and ratio = round(w 2^32 / q). Within (-q/4, 5q/4), so reduced. */
@inline export function shoup(x: v128, w: v128, ratio: v128, q: v128): v128 {
  return i32x4.sub(i32x4.mul(x, w), i32x4.mul(multiplyHigh(x, ratio), q));
}

/** Makes a result of `shoup` centred. */
@inline export function centre(x: v128, q: v128): v128 {
  return i32x4.sub(x, v128.and(q, i32x4.gt_s(x, i32x4.shr_s(q, 1))));
}

/** Makes any x reduced: its low 28 bits, plus at most 8 times U/32. */
@inline export function squeeze(x: v128, multiple: v128): v128 {
  return i32x4.sub(x, i32x4.mul(i32x4.shr_s(x, 28), multiple));
}

/** Four 64-bit sums s, divided by 2^32 modulo q. Within |s| / 2^32 + q/2 + 1. */
@inline export function montgomery(low: v128, high: v128, factor: v128, q: v128): v128 {
  return i32x4.sub(highHalves(low, high), multiplyHigh(i32x4.mul(lowHalves(low, high), factor), q));
}

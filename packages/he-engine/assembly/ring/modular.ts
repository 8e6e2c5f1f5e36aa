// Arithmetic on four signed residues at once, modulo a prime q < U = 2^28. A lane holds up to 8U, so
// results are left lazy: "reduced" means within (-U/4, 5U/4), and "centred" within (-q/2, q/2).
// A prime's constants lie in memory in this order (see src/simd/ring.ts).

const HALF_WORD = memory.data<i32>([0x8000]), LOW_14 = memory.data<i32>([0x3fff]), LOW_4 = memory.data<i32>([0xf]);

@inline export function modulus(prime: usize): v128 { return v128.load32_splat(prime, 0); }
/** The largest multiple of q up to U. It is at least 31U/32. */
@inline export function multipleNearU(prime: usize): v128 { return v128.load32_splat(prime, 4); }

@inline function highWords(x: v128, y: v128): v128 { return v128.shuffle<i32>(x, y, 1, 3, 5, 7); }
@inline export function lowWords(x: v128, y: v128): v128 { return v128.shuffle<i32>(x, y, 0, 2, 4, 6); }

/**
 * x r / 2^32, less from -1/2 to 3/2, for x within 7.99U.
 *
 * V8 cannot join 64-bit products, so the wide build takes r = 2^16 a + b as its signed halves, a low and b high.
 * With x = 2^16 h + l for a signed l, it gives h a + floor((l a + floor(x / 2^16) b) / 2^16). Neither dot product
 * can wrap, and what they leave out is under b / 2^16.
 */
@inline function quotientOf(x: v128, ratio: v128): v128 {
  if (isDefined(NARROW)) return highWords(i64x2.extmul_low_i32x4_s(x, ratio), i64x2.extmul_high_i32x4_s(x, ratio));
  const whole = i32x4.dot_i16x8_s(i32x4.add(x, v128.load32_splat(HALF_WORD)), i32x4.shl(ratio, 16));
  return i32x4.add(whole, i32x4.shr_s(i32x4.dot_i16x8_s(x, ratio), 16));
}

/** x w, for x within 7.99U and a ratio of round(w 2^32 / q). From -q/2 to 3q/2, give or take |x| / 32: within 1.75U. */
@inline export function shoup(x: v128, w: v128, ratio: v128, q: v128): v128 {
  return i32x4.sub(i32x4.mul(x, w), i32x4.mul(quotientOf(x, ratio), q));
}

/** Makes a result of `shoup` centred. As unsigned numbers, the lesser of y and y - m is the one that is not negative. */
@inline export function centre(x: v128, q: v128): v128 {
  const half = i32x4.shr_u(q, 1), y = i32x4.add(x, i32x4.add(q, half));
  const z = i32x4.min_u(y, i32x4.sub(y, i32x4.shl(q, 1)));
  return i32x4.sub(i32x4.min_u(z, i32x4.sub(z, q)), half);
}

/** Makes any x reduced: its low 28 bits, plus at most 8 times U/32. */
@inline export function squeeze(x: v128, multiple: v128): v128 {
  return i32x4.sub(x, i32x4.mul(i32x4.shr_s(x, 28), multiple));
}

/** x / 2^bits, given x >> bits. Since q is 1 modulo 2^14, taking away q times the low bits makes the division exact. */
@inline function shiftOut(x: v128, shifted: v128, bits: i32, mask: usize, q: v128): v128 {
  return i32x4.sub(shifted, i32x4.mul(v128.and(x, v128.load32_splat(mask)), i32x4.shr_u(q, bits)));
}

/** Two pairs of 64-bit sums s, divided by 2^32 modulo q. Within |s| / 2^32 + 1.01U. */
@inline export function montgomery(first: v128, second: v128, q: v128): v128 {
  const low = lowWords(first, second);
  const x = shiftOut(low, i32x4.shr_u(low, 14), 14, LOW_14, q), y = shiftOut(x, i32x4.shr_s(x, 14), 14, LOW_14, q);
  return i32x4.add(highWords(first, second), shiftOut(y, i32x4.shr_s(y, 4), 4, LOW_4, q));
}

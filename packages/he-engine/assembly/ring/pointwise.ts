// Kernels on whole limbs of n residues. The result may take the place of an input.
// `w` is a constant, and `ratio` its Shoup ratio.
import { centre, modulus, montgomery, shoup } from './modular';
import { storeWide } from './wide';

/** (x - y) w, centred, for a difference within 7.99U. */
export function scaleDifference(to: usize, x: usize, y: usize, n: usize, prime: usize, w: i32, ratio: i32): void {
  const q = modulus(prime), ws = i32x4.splat(w), ratios = i32x4.splat(ratio);
  for (const end = to + 4 * n; to < end; to += 32, x += 32, y += 32) {
    const d = i32x4.sub(v128.load(x), v128.load(y)), D = i32x4.sub(v128.load(x, 16), v128.load(y, 16));
    storeWide(to, centre(shoup(d, ws, ratios, q), q), centre(shoup(D, ws, ratios, q), q));
  }
}

/** x + y w, for x within 6U and y within 7.99U. At most 1.75U larger than x. */
export function addScaled(to: usize, x: usize, y: usize, n: usize, prime: usize, w: i32, ratio: i32): void {
  const q = modulus(prime), ws = i32x4.splat(w), ratios = i32x4.splat(ratio);
  for (const end = to + 4 * n; to < end; to += 32, x += 32, y += 32) {
    const p = shoup(v128.load(y), ws, ratios, q), P = shoup(v128.load(y, 16), ws, ratios, q);
    storeWide(to, i32x4.add(v128.load(x), p), i32x4.add(v128.load(x, 16), P));
  }
}

/** x y w / 2^32, within 1.75U, for any x and y: their product is within 2^62, so its quotient is within 5.01U. */
export function multiply(to: usize, x: usize, y: usize, n: usize, prime: usize, w: i32, ratio: i32): void {
  const q = modulus(prime), ws = i32x4.splat(w), ratios = i32x4.splat(ratio);
  for (let i: usize = 0; i < n << 2; i += 16) {
    const a = v128.load(x + i), b = v128.load(y + i);
    const product = montgomery(i64x2.extmul_low_i32x4_s(a, b), i64x2.extmul_high_i32x4_s(a, b), q);
    v128.store(to + i, shoup(product, ws, ratios, q));
  }
}

// Kernels on whole limbs of n residues. The result may take the place of an input.
// `w` is a centred constant, and `ratio` its Shoup ratio.
import { centre, modulus, montgomery, montgomeryFactor, shoup } from './modular';

/** (x - y) w, centred, for x and y within 4U. */
export function scaleDifference(to: usize, x: usize, y: usize, n: usize, prime: usize, w: i32, ratio: i32): void {
  const q = modulus(prime), ws = i32x4.splat(w), ratios = i32x4.splat(ratio);
  for (let i: usize = 0; i < n << 2; i += 16) {
    v128.store(to + i, centre(shoup(i32x4.sub(v128.load(x + i), v128.load(y + i)), ws, ratios, q), q));
  }
}

/** x + y w, for x within 6U and any y. At most 1.25U larger than x. */
export function addScaled(to: usize, x: usize, y: usize, n: usize, prime: usize, w: i32, ratio: i32): void {
  const q = modulus(prime), ws = i32x4.splat(w), ratios = i32x4.splat(ratio);
  for (let i: usize = 0; i < n << 2; i += 16) {
    v128.store(to + i, i32x4.add(v128.load(x + i), shoup(v128.load(y + i), ws, ratios, q)));
  }
}

/** x y w / 2^32, reduced, for any x and y: their product is within 2^62, so its quotient is within 4.5U. */
export function multiply(to: usize, x: usize, y: usize, n: usize, prime: usize, w: i32, ratio: i32): void {
  const q = modulus(prime), factor = montgomeryFactor(prime), ws = i32x4.splat(w), ratios = i32x4.splat(ratio);
  for (let i: usize = 0; i < n << 2; i += 16) {
    const a = v128.load(x + i), b = v128.load(y + i);
    const product = montgomery(i64x2.extmul_low_i32x4_s(a, b), i64x2.extmul_high_i32x4_s(a, b), factor, q);
    v128.store(to + i, shoup(product, ws, ratios, q));
  }
}

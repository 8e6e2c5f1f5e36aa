// The negacyclic transform in SEAL's order, mostly two stages to a pass. `roots` holds n twiddles and then their
// n Shoup ratios; the stage with m groups uses entries m to 2m - 1. The two stages that work within a vector
// transpose it first, and their entries are stored in the order that this needs (see src/simd/ring.ts).
import { centre, modulus, multipleNearU, shoup, squeeze } from './modular';
import { highPairs, lowPairs, storeFourWide, storeWide } from './wide';

@inline function lowHalf(x: v128, y: v128): v128 { return v128.shuffle<i64>(x, y, 0, 2); }
@inline function highHalf(x: v128, y: v128): v128 { return v128.shuffle<i64>(x, y, 1, 3); }

@inline function storeTransposed(at: usize, x0: v128, x1: v128, x2: v128, x3: v128, X0: v128, X1: v128, X2: v128, X3: v128): void {
  const t0 = lowPairs(x0, x1), t1 = lowPairs(x2, x3), t2 = highPairs(x0, x1), t3 = highPairs(x2, x3);
  const T0 = lowPairs(X0, X1), T1 = lowPairs(X2, X3), T2 = highPairs(X0, X1), T3 = highPairs(X2, X3);
  storeFourWide(
    at,
    lowHalf(t0, t1), lowHalf(T0, T1), highHalf(t0, t1), highHalf(T0, T1),
    lowHalf(t2, t3), lowHalf(T2, T3), highHalf(t2, t3), highHalf(T2, T3),
  );
}

@inline function storeButterfly(sumAt: usize, differenceAt: usize, x: v128, y: v128, X: v128, Y: v128): void {
  storeWide(sumAt, i32x4.add(x, y), i32x4.add(X, Y));
  storeWide(differenceAt, i32x4.sub(x, y), i32x4.sub(X, Y));
}

function forwardFirstStage(to: usize, from: usize, bytes: usize, prime: usize, roots: usize): void {
  const q = modulus(prime), w = v128.load32_splat(roots, 4), ratio = v128.load32_splat(roots + bytes, 4);
  for (let i: usize = 0, half = bytes >> 1; i < half; i += 32) {
    const at = from + i, far = at + half;
    const y = shoup(v128.load(far), w, ratio, q), Y = shoup(v128.load(far, 16), w, ratio, q);
    storeButterfly(to + i, to + half + i, v128.load(at), y, v128.load(at, 16), Y);
  }
}

function forwardTwoStages(to: usize, from: usize, bytes: usize, groups: usize, prime: usize, roots: usize): void {
  const q = modulus(prime), multiple = multipleNearU(prime), gap = (bytes >> 2) / groups;
  for (let group = groups, i: usize = 0; group < 2 * groups; group++, i += 3 * gap) {
    const outer = roots + 4 * group, inner = roots + 8 * group;
    const w = v128.load32_splat(outer), ratio = v128.load32_splat(outer + bytes);
    const w1 = v128.load32_splat(inner), ratio1 = v128.load32_splat(inner + bytes);
    const w3 = v128.load32_splat(inner, 4), ratio3 = v128.load32_splat(inner + bytes, 4);
    const end = i + gap;
    do {
      const at0 = from + i, at1 = at0 + gap, at2 = at1 + gap, at3 = at2 + gap, target = to + i;
      const x3 = shoup(v128.load(at3), w, ratio, q), X3 = shoup(v128.load(at3, 16), w, ratio, q);
      const x2 = shoup(v128.load(at2), w, ratio, q), X2 = shoup(v128.load(at2, 16), w, ratio, q);
      const x0 = squeeze(v128.load(at0), multiple), X0 = squeeze(v128.load(at0, 16), multiple);
      const x1 = v128.load(at1), X1 = v128.load(at1, 16);
      const y1 = shoup(i32x4.add(x1, x3), w1, ratio1, q), Y1 = shoup(i32x4.add(X1, X3), w1, ratio1, q);
      const y3 = shoup(i32x4.sub(x1, x3), w3, ratio3, q), Y3 = shoup(i32x4.sub(X1, X3), w3, ratio3, q);
      storeButterfly(target, target + gap, i32x4.add(x0, x2), y1, i32x4.add(X0, X2), Y1);
      storeButterfly(target + 2 * gap, target + 3 * gap, i32x4.sub(x0, x2), y3, i32x4.sub(X0, X2), Y3);
      i += 32;
    } while (i < end);
  }
}

/** The stage between neighbouring vectors, which therefore has no twin. */
function forwardNeighbours(limb: usize, bytes: usize, prime: usize, roots: usize): void {
  const q = modulus(prime);
  for (let at = limb, root = roots + (bytes >> 3); at < limb + bytes; at += 32, root += 4) {
    const x = v128.load(at), y = shoup(v128.load(at, 16), v128.load32_splat(root), v128.load32_splat(root + bytes), q);
    v128.store(at, i32x4.add(x, y));
    v128.store(at, i32x4.sub(x, y), 16);
  }
}

function forwardWithinVectors(limb: usize, bytes: usize, prime: usize, roots: usize): void {
  const q = modulus(prime), multiple = multipleNearU(prime);
  for (let at = limb, outer = roots + (bytes >> 2), inner = roots + (bytes >> 1); at < limb + bytes; at += 128, outer += 32, inner += 64) {
    const a = v128.load(at, 0), b = v128.load(at, 32), c = v128.load(at, 64), d = v128.load(at, 96);
    const A = v128.load(at, 16), B = v128.load(at, 48), C = v128.load(at, 80), D = v128.load(at, 112);
    const t0 = lowPairs(a, b), t1 = lowPairs(c, d), t2 = highPairs(a, b), t3 = highPairs(c, d);
    const T0 = lowPairs(A, B), T1 = lowPairs(C, D), T2 = highPairs(A, B), T3 = highPairs(C, D);
    const outerRatios = outer + bytes, innerRatios = inner + bytes;
    const w = v128.load(outer), W = v128.load(outer, 16), ratio = v128.load(outerRatios), RATIO = v128.load(outerRatios, 16);
    const x3 = shoup(highHalf(t2, t3), w, ratio, q), X3 = shoup(highHalf(T2, T3), W, RATIO, q);
    const x2 = shoup(lowHalf(t2, t3), w, ratio, q), X2 = shoup(lowHalf(T2, T3), W, RATIO, q);
    const x0 = squeeze(lowHalf(t0, t1), multiple), X0 = squeeze(lowHalf(T0, T1), multiple);
    const x1 = highHalf(t0, t1), X1 = highHalf(T0, T1);
    const y0 = i32x4.add(x0, x2), Y0 = i32x4.add(X0, X2), y2 = i32x4.sub(x0, x2), Y2 = i32x4.sub(X0, X2);
    const y1 = shoup(i32x4.add(x1, x3), v128.load(inner, 0), v128.load(innerRatios, 0), q);
    const Y1 = shoup(i32x4.add(X1, X3), v128.load(inner, 16), v128.load(innerRatios, 16), q);
    const y3 = shoup(i32x4.sub(x1, x3), v128.load(inner, 32), v128.load(innerRatios, 32), q);
    const Y3 = shoup(i32x4.sub(X1, X3), v128.load(inner, 48), v128.load(innerRatios, 48), q);
    storeTransposed(
      at,
      i32x4.add(y0, y1), i32x4.sub(y0, y1), i32x4.add(y2, y3), i32x4.sub(y2, y3),
      i32x4.add(Y0, Y1), i32x4.sub(Y0, Y1), i32x4.add(Y2, Y3), i32x4.sub(Y2, Y3),
    );
  }
}

/**
 * Coefficients within 2.5U to NTT form within 4.75U. `to` may be `from`. n is at least 32.
 *
 * In a pass of two stages only x0 escapes a multiplication, and it is squeezed, so values within 4.6U stay
 * within 1.25U + 1.65U + 1.7U. The lone stage then takes them to 6.25U, and x1 + x3 in the last pass to 7.95U.
 */
export function forward(to: usize, from: usize, n: usize, prime: usize, roots: usize): void {
  const bytes = n << 2;
  let groups: usize = 1;
  if (!(ctz(n) & 1)) {
    forwardFirstStage(to, from, bytes, prime, roots);
    from = to;
    groups = 2;
  }
  for (; groups < n >> 3; groups <<= 2, from = to) forwardTwoStages(to, from, bytes, groups, prime, roots);
  forwardNeighbours(to, bytes, prime, roots);
  forwardWithinVectors(to, bytes, prime, roots);
}

function inverseWithinVectors(to: usize, from: usize, bytes: usize, prime: usize, roots: usize): void {
  const q = modulus(prime), multiple = multipleNearU(prime);
  for (let i: usize = 0, outer = roots + (bytes >> 2), inner = roots + (bytes >> 1); i < bytes; i += 128, outer += 32, inner += 64) {
    const at = from + i, outerRatios = outer + bytes, innerRatios = inner + bytes;
    const a = v128.load(at, 0), b = v128.load(at, 32), c = v128.load(at, 64), d = v128.load(at, 96);
    const A = v128.load(at, 16), B = v128.load(at, 48), C = v128.load(at, 80), D = v128.load(at, 112);
    const t0 = lowPairs(a, b), t1 = lowPairs(c, d), t2 = highPairs(a, b), t3 = highPairs(c, d);
    const T0 = lowPairs(A, B), T1 = lowPairs(C, D), T2 = highPairs(A, B), T3 = highPairs(C, D);
    const x0 = lowHalf(t0, t1), x1 = highHalf(t0, t1), x2 = lowHalf(t2, t3), x3 = highHalf(t2, t3);
    const X0 = lowHalf(T0, T1), X1 = highHalf(T0, T1), X2 = lowHalf(T2, T3), X3 = highHalf(T2, T3);
    const y0 = i32x4.add(x0, x1), Y0 = i32x4.add(X0, X1), y2 = i32x4.add(x2, x3), Y2 = i32x4.add(X2, X3);
    const y1 = shoup(i32x4.sub(x0, x1), v128.load(inner, 0), v128.load(innerRatios, 0), q);
    const Y1 = shoup(i32x4.sub(X0, X1), v128.load(inner, 16), v128.load(innerRatios, 16), q);
    const y3 = shoup(i32x4.sub(x2, x3), v128.load(inner, 32), v128.load(innerRatios, 32), q);
    const Y3 = shoup(i32x4.sub(X2, X3), v128.load(inner, 48), v128.load(innerRatios, 48), q);
    const w = v128.load(outer), W = v128.load(outer, 16), ratio = v128.load(outerRatios), RATIO = v128.load(outerRatios, 16);
    storeTransposed(
      to + i,
      squeeze(i32x4.add(y0, y2), multiple), squeeze(i32x4.add(y1, y3), multiple),
      shoup(i32x4.sub(y0, y2), w, ratio, q), shoup(i32x4.sub(y1, y3), w, ratio, q),
      squeeze(i32x4.add(Y0, Y2), multiple), squeeze(i32x4.add(Y1, Y3), multiple),
      shoup(i32x4.sub(Y0, Y2), W, RATIO, q), shoup(i32x4.sub(Y1, Y3), W, RATIO, q),
    );
  }
}

function inverseNeighbours(limb: usize, bytes: usize, prime: usize, roots: usize): void {
  const q = modulus(prime), multiple = multipleNearU(prime);
  for (let at = limb, root = roots + (bytes >> 3); at < limb + bytes; at += 32, root += 4) {
    const x = v128.load(at), y = v128.load(at, 16);
    v128.store(at, squeeze(i32x4.add(x, y), multiple));
    v128.store(at, shoup(i32x4.sub(x, y), v128.load32_splat(root), v128.load32_splat(root + bytes), q), 16);
  }
}

function inverseTwoStages(limb: usize, bytes: usize, groups: usize, prime: usize, roots: usize): void {
  const q = modulus(prime), multiple = multipleNearU(prime), gap = (bytes >> 2) / groups;
  for (let group = groups, at0 = limb; group < 2 * groups; group++, at0 += 3 * gap) {
    const outer = roots + 4 * group, inner = roots + 8 * group;
    const w = v128.load32_splat(outer), ratio = v128.load32_splat(outer + bytes);
    const w1 = v128.load32_splat(inner), ratio1 = v128.load32_splat(inner + bytes);
    const w3 = v128.load32_splat(inner, 4), ratio3 = v128.load32_splat(inner + bytes, 4);
    const end = at0 + gap;
    do {
      const at1 = at0 + gap, at2 = at1 + gap, at3 = at2 + gap;
      const x0 = v128.load(at0), x1 = v128.load(at1), x2 = v128.load(at2), x3 = v128.load(at3);
      const X0 = v128.load(at0, 16), X1 = v128.load(at1, 16), X2 = v128.load(at2, 16), X3 = v128.load(at3, 16);
      const y0 = i32x4.add(x0, x1), Y0 = i32x4.add(X0, X1), y2 = i32x4.add(x2, x3), Y2 = i32x4.add(X2, X3);
      const y1 = shoup(i32x4.sub(x0, x1), w1, ratio1, q), Y1 = shoup(i32x4.sub(X0, X1), w1, ratio1, q);
      const y3 = shoup(i32x4.sub(x2, x3), w3, ratio3, q), Y3 = shoup(i32x4.sub(X2, X3), w3, ratio3, q);
      storeWide(at0, squeeze(i32x4.add(y0, y2), multiple), squeeze(i32x4.add(Y0, Y2), multiple));
      storeWide(at2, shoup(i32x4.sub(y0, y2), w, ratio, q), shoup(i32x4.sub(Y0, Y2), w, ratio, q));
      storeWide(at1, squeeze(i32x4.add(y1, y3), multiple), squeeze(i32x4.add(Y1, Y3), multiple));
      storeWide(at3, shoup(i32x4.sub(y1, y3), w, ratio, q), shoup(i32x4.sub(Y1, Y3), w, ratio, q));
      at0 += 32;
    } while (at0 < end);
  }
}

/** One group of one stage, whose twiddle is at `root`. Its sums are left as they are. */
function inverseGroup(start: usize, gap: usize, bytes: usize, prime: usize, root: usize): void {
  const q = modulus(prime), w = v128.load32_splat(root), ratio = v128.load32_splat(root + bytes);
  for (let at = start, far = start + gap; at < start + gap; at += 32, far += 32) {
    const x = v128.load(at), X = v128.load(at, 16), y = v128.load(far), Y = v128.load(far, 16);
    storeWide(at, i32x4.add(x, y), i32x4.add(X, Y));
    storeWide(far, shoup(i32x4.sub(x, y), w, ratio, q), shoup(i32x4.sub(X, Y), w, ratio, q));
  }
}

function inverseLastStage(limb: usize, bytes: usize, prime: usize, roots: usize): void {
  const q = modulus(prime), half = bytes >> 1;
  const w0 = v128.load32_splat(roots), ratio0 = v128.load32_splat(roots + bytes);
  const w1 = v128.load32_splat(roots, 4), ratio1 = v128.load32_splat(roots + bytes, 4);
  for (let at = limb, far = limb + half; at < limb + half; at += 32, far += 32) {
    const x = v128.load(at), X = v128.load(at, 16), y = v128.load(far), Y = v128.load(far, 16);
    storeWide(at, centre(shoup(i32x4.add(x, y), w0, ratio0, q), q), centre(shoup(i32x4.add(X, Y), w0, ratio0, q), q));
    storeWide(far, centre(shoup(i32x4.sub(x, y), w1, ratio1, q), q), centre(shoup(i32x4.sub(X, Y), w1, ratio1, q), q));
  }
}

/**
 * NTT form within 1.99U to centred coefficients. No sum has more than four terms, each within 1.75U after the
 * first pass. `roots` holds the inverse twiddles, with 1/n in entry 0 and folded into entry 1. n is at least 32.
 */
export function inverse(to: usize, from: usize, n: usize, prime: usize, roots: usize): void {
  const bytes = n << 2;
  inverseWithinVectors(to, from, bytes, prime, roots);
  inverseNeighbours(to, bytes, prime, roots);
  let groups = n >> 5;
  for (; groups >= 2; groups >>= 2) inverseTwoStages(to, bytes, groups, prime, roots);
  if (groups == 1) for (let group: usize = 0; group < 2; group++) inverseGroup(to + 2 * n * group, n, bytes, prime, roots + 8 + 4 * group);
  inverseLastStage(to, bytes, prime, roots);
}

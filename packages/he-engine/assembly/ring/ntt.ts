// The negacyclic transform in SEAL's order, two stages to a pass. `roots` holds n twiddles and then their n
// Shoup ratios; the stage with m groups uses entries m to 2m - 1. The last stage's entries are stored with
// the even ones of each eight first, which is the order in which the transposed pass wants them.
import { centre, modulus, multipleNearU, shoup, squeeze } from './modular';

@inline function lowPairs(x: v128, y: v128): v128 { return v128.shuffle<i32>(x, y, 0, 4, 1, 5); }
@inline function highPairs(x: v128, y: v128): v128 { return v128.shuffle<i32>(x, y, 2, 6, 3, 7); }
@inline function lowHalf(x: v128, y: v128): v128 { return v128.shuffle<i64>(x, y, 0, 2); }
@inline function highHalf(x: v128, y: v128): v128 { return v128.shuffle<i64>(x, y, 1, 3); }

@inline function storeTransposed(at: usize, x0: v128, x1: v128, x2: v128, x3: v128): void {
  const t0 = lowPairs(x0, x1), t1 = lowPairs(x2, x3), t2 = highPairs(x0, x1), t3 = highPairs(x2, x3);
  v128.store(at, lowHalf(t0, t1), 0);
  v128.store(at, highHalf(t0, t1), 16);
  v128.store(at, lowHalf(t2, t3), 32);
  v128.store(at, highHalf(t2, t3), 48);
}

/** x times the twiddle at `root`, the same in every lane. */
@inline function timesOne(x: v128, root: usize, bytes: usize, q: v128): v128 {
  return shoup(x, v128.load32_splat(root), v128.load32_splat(root + bytes), q);
}

/** x times the four twiddles from `root` on. */
@inline function timesFour(x: v128, root: usize, bytes: usize, q: v128): v128 {
  return shoup(x, v128.load(root), v128.load(root + bytes), q);
}

/**
 * Coefficients within 5U to NTT form within 3.75U. In each pass only x0 escapes a multiplication, and it is
 * squeezed, so every output is the sum of three reduced values. `to` may be `from`. n is at least 16.
 */
export function forward(to: usize, from: usize, n: usize, prime: usize, roots: usize): void {
  const q = modulus(prime), multiple = multipleNearU(prime), bytes = n << 2;
  let groups: usize = 1;
  if (ctz(n) & 1) {
    const half = bytes >> 1;
    const w = v128.load32_splat(roots, 4), ratio = v128.load32_splat(roots + bytes, 4);
    for (let i: usize = 0; i < half; i += 16) {
      const x = v128.load(from + i), y = shoup(v128.load(from + half + i), w, ratio, q);
      v128.store(to + i, i32x4.add(x, y));
      v128.store(to + half + i, i32x4.sub(x, y));
    }
    from = to;
    groups = 2;
  }
  for (; groups < n >> 2; groups <<= 2) {
    const gap = n / groups;
    for (let group: usize = 0; group < groups; group++) {
      const outer = roots + ((groups + group) << 2), inner = roots + ((groups + group) << 3);
      const w = v128.load32_splat(outer), ratio = v128.load32_splat(outer + bytes);
      for (let i = (group * gap) << 2, end = i + gap; i < end; i += 16) {
        const source = from + i, target = to + i;
        const x0 = squeeze(v128.load(source), multiple), x1 = v128.load(source + gap);
        const x2 = shoup(v128.load(source + 2 * gap), w, ratio, q), x3 = shoup(v128.load(source + 3 * gap), w, ratio, q);
        const y0 = i32x4.add(x0, x2), y1 = timesOne(i32x4.add(x1, x3), inner, bytes, q);
        const y2 = i32x4.sub(x0, x2), y3 = timesOne(i32x4.sub(x1, x3), inner + 4, bytes, q);
        v128.store(target, i32x4.add(y0, y1));
        v128.store(target + gap, i32x4.sub(y0, y1));
        v128.store(target + 2 * gap, i32x4.add(y2, y3));
        v128.store(target + 3 * gap, i32x4.sub(y2, y3));
      }
    }
    from = to;
  }
  for (let at = to, outer = roots + n, inner = roots + 2 * n; at < to + bytes; at += 64, outer += 16, inner += 32) {
    const a = v128.load(at, 0), b = v128.load(at, 16), c = v128.load(at, 32), d = v128.load(at, 48);
    const t0 = lowPairs(a, b), t1 = lowPairs(c, d), t2 = highPairs(a, b), t3 = highPairs(c, d);
    const x0 = squeeze(lowHalf(t0, t1), multiple), x1 = highHalf(t0, t1);
    const x2 = timesFour(lowHalf(t2, t3), outer, bytes, q), x3 = timesFour(highHalf(t2, t3), outer, bytes, q);
    const y0 = i32x4.add(x0, x2), y1 = timesFour(i32x4.add(x1, x3), inner, bytes, q);
    const y2 = i32x4.sub(x0, x2), y3 = timesFour(i32x4.sub(x1, x3), inner + 16, bytes, q);
    storeTransposed(at, i32x4.add(y0, y1), i32x4.sub(y0, y1), i32x4.add(y2, y3), i32x4.sub(y2, y3));
  }
}

/**
 * NTT form within 2U to centred coefficients. No sum has more than four terms, and each pass leaves reduced
 * values. `roots` holds the inverse twiddles, with 1/n in entry 0 and folded into entry 1. n is at least 32.
 */
export function inverse(to: usize, from: usize, n: usize, prime: usize, roots: usize): void {
  const q = modulus(prime), multiple = multipleNearU(prime), bytes = n << 2;
  for (let i: usize = 0, outer = roots + n, inner = roots + 2 * n; i < bytes; i += 64, outer += 16, inner += 32) {
    const at = from + i;
    const a = v128.load(at, 0), b = v128.load(at, 16), c = v128.load(at, 32), d = v128.load(at, 48);
    const t0 = lowPairs(a, b), t1 = lowPairs(c, d), t2 = highPairs(a, b), t3 = highPairs(c, d);
    const x0 = lowHalf(t0, t1), x1 = highHalf(t0, t1), x2 = lowHalf(t2, t3), x3 = highHalf(t2, t3);
    const y0 = i32x4.add(x0, x1), y1 = timesFour(i32x4.sub(x0, x1), inner, bytes, q);
    const y2 = i32x4.add(x2, x3), y3 = timesFour(i32x4.sub(x2, x3), inner + 16, bytes, q);
    storeTransposed(
      to + i,
      squeeze(i32x4.add(y0, y2), multiple),
      squeeze(i32x4.add(y1, y3), multiple),
      timesFour(i32x4.sub(y0, y2), outer, bytes, q),
      timesFour(i32x4.sub(y1, y3), outer, bytes, q),
    );
  }
  let groups = n >> 4;
  for (; groups >= 2; groups >>= 2) {
    const gap = n / groups;
    for (let group: usize = 0; group < groups; group++) {
      const outer = roots + ((groups + group) << 2), inner = roots + ((groups + group) << 3);
      const w = v128.load32_splat(outer), ratio = v128.load32_splat(outer + bytes);
      for (let at = to + ((group * gap) << 2), end = at + gap; at < end; at += 16) {
        const x0 = v128.load(at), x1 = v128.load(at + gap), x2 = v128.load(at + 2 * gap), x3 = v128.load(at + 3 * gap);
        const y0 = i32x4.add(x0, x1), y1 = timesOne(i32x4.sub(x0, x1), inner, bytes, q);
        const y2 = i32x4.add(x2, x3), y3 = timesOne(i32x4.sub(x2, x3), inner + 4, bytes, q);
        v128.store(at, squeeze(i32x4.add(y0, y2), multiple));
        v128.store(at + gap, squeeze(i32x4.add(y1, y3), multiple));
        v128.store(at + 2 * gap, shoup(i32x4.sub(y0, y2), w, ratio, q));
        v128.store(at + 3 * gap, shoup(i32x4.sub(y1, y3), w, ratio, q));
      }
    }
  }
  if (groups == 1) {
    for (let group: usize = 0; group < 2; group++) {
      for (let at = to + 2 * n * group, end = at + n; at < end; at += 16) {
        const x = v128.load(at), y = v128.load(at + n);
        v128.store(at, i32x4.add(x, y));
        v128.store(at + n, timesOne(i32x4.sub(x, y), roots + 8 + 4 * group, bytes, q));
      }
    }
  }
  for (let half = bytes >> 1, at = to, end = to + half; at < end; at += 16) {
    const x = v128.load(at), y = v128.load(at + half);
    v128.store(at, centre(timesOne(i32x4.add(x, y), roots, bytes, q), q));
    v128.store(at + half, centre(timesOne(i32x4.sub(x, y), roots + 4, bytes, q), q));
  }
}

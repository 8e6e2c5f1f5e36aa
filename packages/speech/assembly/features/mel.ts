import { BANDS, bandCentre, WINDOW, windowed } from './frame';

// The 512 real samples are transformed as 256 complex ones: a pair of v128, real then imaginary, for each.
const HALF: i32 = 256;

/** Each band's power, with a spare band at both ends to catch the outer slopes. */
const padded: usize = memory.data((BANDS + 3) * 16, 16);
export const melPower: usize = padded + 16;

const points: usize = memory.data(HALF * 32, 16);
const twiddles: usize = memory.data(HALF * 8, 16);
const reversed: usize = memory.data(HALF);
/** For each bin, the padded band below it, and its share in the band above. */
const lowerBand: usize = memory.data(HALF);
const upperShare: usize = memory.data(HALF * 4, 16);

for (let k = 0; k < HALF; k++) {
  store<f32>(twiddles + k * 8, Mathf.cos((Mathf.PI * <f32>k) / <f32>HALF));
  store<f32>(twiddles + k * 8, -Mathf.sin((Mathf.PI * <f32>k) / <f32>HALF), 4);
  store<u8>(reversed + k, (load<u8>(reversed + (k >> 1)) >> 1) | ((k & 1) << 7));
}

export function placeBands(warp: f32): void {
  let band = 0;
  let low = bandCentre(-1, warp);
  let high = bandCentre(0, warp);
  for (let k = 0; k < HALF; k++) {
    const frequency = <f32>k / <f32>(HALF * 2);
    while (frequency >= high && band <= BANDS) {
      low = high;
      high = bandCentre(++band, warp);
    }
    store<u8>(lowerBand + k, band);
    store<f32>(upperShare + k * 4, Mathf.max(0, (frequency - low) / (high - low)));
  }
}

function transform(): void {
  memory.fill(points, 0, HALF * 32);
  for (let n = 0; n < WINDOW / 2; n++) {
    const to = points + <i32>load<u8>(reversed + n) * 32;
    v128.store(to, v128.load(windowed + n * 32));
    v128.store(to, v128.load(windowed + n * 32, 16), 16);
  }
  for (let span = 1; span < HALF; span <<= 1) {
    const stride = (HALF / span) * 8;
    for (let k = 0; k < span; k++) {
      const cos = v128.load32_splat(twiddles + k * stride);
      const sin = v128.load32_splat(twiddles + k * stride, 4);
      for (let a = points + k * 32; a < points + HALF * 32; a += span * 64) {
        const b = a + span * 32;
        const bRe = v128.load(b);
        const bIm = v128.load(b, 16);
        const re = f32x4.sub(f32x4.mul(bRe, cos), f32x4.mul(bIm, sin));
        const im = f32x4.add(f32x4.mul(bRe, sin), f32x4.mul(bIm, cos));
        const aRe = v128.load(a);
        const aIm = v128.load(a, 16);
        v128.store(a, f32x4.add(aRe, re));
        v128.store(a, f32x4.add(aIm, im), 16);
        v128.store(b, f32x4.sub(aRe, re));
        v128.store(b, f32x4.sub(aIm, im), 16);
      }
    }
  }
}

export function measureMel(): void {
  transform();
  memory.fill(padded, 0, (BANDS + 3) * 16);
  for (let k = 1; k < HALF; k++) {
    // 2 X[k] = (Z[k] + conj Z[256 - k]) - i w^k (Z[k] - conj Z[256 - k])
    const a = points + k * 32;
    const b = points + (HALF - k) * 32;
    const oddRe = f32x4.add(v128.load(a, 16), v128.load(b, 16));
    const oddIm = f32x4.sub(v128.load(b), v128.load(a));
    const cos = v128.load32_splat(twiddles + k * 8);
    const sin = v128.load32_splat(twiddles + k * 8, 4);
    const evenRe = f32x4.add(v128.load(a), v128.load(b));
    const evenIm = f32x4.sub(v128.load(a, 16), v128.load(b, 16));
    const re = f32x4.add(evenRe, f32x4.sub(f32x4.mul(oddRe, cos), f32x4.mul(oddIm, sin)));
    const im = f32x4.add(evenIm, f32x4.add(f32x4.mul(oddRe, sin), f32x4.mul(oddIm, cos)));
    const power = f32x4.mul(f32x4.add(f32x4.mul(re, re), f32x4.mul(im, im)), f32x4.splat(0.25));
    const upper = f32x4.mul(power, v128.load32_splat(upperShare + k * 4));
    const band = padded + <i32>load<u8>(lowerBand + k) * 16;
    v128.store(band, f32x4.add(v128.load(band), f32x4.sub(power, upper)));
    v128.store(band, f32x4.add(v128.load(band, 16), upper), 16);
  }
}

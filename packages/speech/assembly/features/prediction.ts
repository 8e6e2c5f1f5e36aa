import { BANDS, bandCentre, WINDOW, windowed } from './frame';

export const ORDER: i32 = 16;
/** CELP's perceptual weighting filter is A(z / GAMMA) over a fixed tilt; GAMMA widens the formants. */
const GAMMA: f32 = 0.94;

/** The coefficients of A(z / GAMMA), where A is the prediction-error filter. */
export const weighting: usize = memory.data((ORDER + 1) * 16, 16);
/** 1 / |A(z / GAMMA)|^2 at each mel band's centre. */
export const envelopePower: usize = memory.data(BANDS * 16, 16);
/** The energy that prediction leaves over. */
export const excitationPower: usize = memory.data(16, 16);

const correlation: usize = memory.data((ORDER + 2) * 16, 16);
const phasors: usize = memory.data(BANDS * (ORDER + 1) * 8, 16);

export function placeEnvelope(warp: f32): void {
  for (let band = 0, at = phasors; band < BANDS; band++) {
    const angle = Mathf.PI * 2 * bandCentre(band, warp);
    for (let k = 0; k <= ORDER; k++, at += 8) {
      store<f32>(at, Mathf.cos(angle * <f32>k));
      store<f32>(at, Mathf.sin(angle * <f32>k), 4);
    }
  }
}

function autocorrelate(): void {
  for (let lag = 0; lag <= ORDER; lag++) {
    let even = f32x4.splat(0);
    let odd = f32x4.splat(0);
    // The window is all but zero at its end, so an odd lag may leave out the last product.
    for (let at = windowed; at < windowed + (WINDOW - lag - 1) * 16; at += 32) {
      even = f32x4.add(even, f32x4.mul(v128.load(at), v128.load(at + lag * 16)));
      odd = f32x4.add(odd, f32x4.mul(v128.load(at, 16), v128.load(at + lag * 16, 16)));
    }
    v128.store(correlation + lag * 16, f32x4.add(even, odd));
  }
}

/** Levinson-Durbin. White noise 40 dB down keeps the recursion stable in single precision, even on a tone. */
function solve(): void {
  let error = f32x4.add(f32x4.mul(v128.load(correlation), f32x4.splat(1.0001)), f32x4.splat(1e-12));
  v128.store(weighting, f32x4.splat(1));
  for (let order = 1; order <= ORDER; order++) {
    let sum = f32x4.splat(0);
    for (let k = 0; k < order; k++) {
      sum = f32x4.sub(
        sum,
        f32x4.mul(v128.load(weighting + k * 16), v128.load(correlation + (order - k) * 16)),
      );
    }
    const reflection = f32x4.max(f32x4.splat(-0.9999), f32x4.min(f32x4.splat(0.9999), f32x4.div(sum, error)));
    v128.store(weighting + order * 16, reflection);
    for (let k = 1; 2 * k <= order; k++) {
      const low = v128.load(weighting + k * 16);
      const high = v128.load(weighting + (order - k) * 16);
      v128.store(weighting + k * 16, f32x4.add(low, f32x4.mul(reflection, high)));
      v128.store(weighting + (order - k) * 16, f32x4.add(high, f32x4.mul(reflection, low)));
    }
    error = f32x4.mul(error, f32x4.sub(f32x4.splat(1), f32x4.mul(reflection, reflection)));
  }
  v128.store(excitationPower, error);
}

export function predict(): void {
  autocorrelate();
  solve();
  let factor = GAMMA;
  for (let k = 1; k <= ORDER; k++, factor *= GAMMA) {
    v128.store(weighting + k * 16, f32x4.mul(v128.load(weighting + k * 16), f32x4.splat(factor)));
  }
  for (let band = 0, at = phasors; band < BANDS; band++) {
    let re = f32x4.splat(0);
    let im = f32x4.splat(0);
    for (let k = 0; k <= ORDER; k++, at += 8) {
      const coefficient = v128.load(weighting + k * 16);
      re = f32x4.add(re, f32x4.mul(coefficient, v128.load32_splat(at)));
      im = f32x4.add(im, f32x4.mul(coefficient, v128.load32_splat(at, 4)));
    }
    const power = f32x4.add(f32x4.add(f32x4.mul(re, re), f32x4.mul(im, im)), f32x4.splat(1e-9));
    v128.store(envelopePower + band * 16, f32x4.div(f32x4.splat(1), power));
  }
}

// CELP's open-loop pitch search, on perceptually weighted speech at 8 kHz.
import { FRAME, plain, SUBFRAME, TINY, WINDOW } from './frame';
import { ORDER, weighting } from './prediction';

const SHORTEST_LAG: i32 = 18;
const LONGEST_LAG: i32 = 128;
const LENGTH: i32 = FRAME / 2;
const TILT_POLE: f32 = 0.85;

/** The lag in samples at 16 kHz, then the gain: the normalised correlation at that lag, from 0 to 1. */
export const pitch: usize = memory.data(8, 16);

const past: usize = memory.data((LONGEST_LAG + LENGTH) * 4, 16);
const current: usize = past + LONGEST_LAG * 4;
const residual: usize = memory.data((SUBFRAME / 2) * 16, 16);

export function clearPitch(): void {
  memory.fill(past, 0, (LONGEST_LAG + LENGTH) * 4);
}

function weigh(): void {
  memory.copy(past, past + LENGTH * 4, LONGEST_LAG * 4);
  for (let n = 0; n < SUBFRAME / 2; n++) {
    let sum = f32x4.splat(TINY);
    for (let k = 0, at = plain + (WINDOW - SUBFRAME + 2 * n) * 16; k <= ORDER; k++, at -= 16) {
      const pair = f32x4.add(v128.load(at), v128.load(at, 16));
      sum = f32x4.add(sum, f32x4.mul(v128.load(weighting + k * 16), pair));
    }
    v128.store(residual + n * 16, sum);
  }
  let value = load<f32>(current - 4);
  for (let lane = 0, to = current; lane < 3; lane++) {
    for (let n = 0; n < SUBFRAME / 2; n++, to += 4) {
      value = load<f32>(residual + n * 16 + lane * 4) + TILT_POLE * value;
      store<f32>(to, value);
    }
  }
}

function correlate(a: usize, b: usize): f64 {
  let even = f32x4.splat(0);
  let odd = f32x4.splat(0);
  for (let n = 0; n < LENGTH * 4; n += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(a + n), v128.load(b + n)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(a + n, 16), v128.load(b + n, 16)));
  }
  const sum = f32x4.add(even, odd);
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3)
  );
}

export function searchPitch(): void {
  weigh();
  const energy = correlate(current, current);
  let lagged = correlate(current - SHORTEST_LAG * 4, current - SHORTEST_LAG * 4);
  let bestMerit: f64 = 0;
  store<f32>(pitch, <f32>(LONGEST_LAG * 2));
  store<f32>(pitch, 0, 4);
  for (let lag = SHORTEST_LAG; lag < LONGEST_LAG; lag++) {
    const start = current - lag * 4;
    const gain = Math.min(1, correlate(current, start) / Math.sqrt(energy * Math.abs(lagged) + 1e-22));
    // A multiple of the period correlates as well as the period, so shorter lags are favoured.
    const merit = gain * (1 - 0.002 * <f64>lag);
    if (merit > bestMerit) {
      bestMerit = merit;
      store<f32>(pitch, <f32>(lag * 2));
      store<f32>(pitch, <f32>gain, 4);
    }
    const entering: f64 = load<f32>(start - 4);
    const leaving: f64 = load<f32>(start + (LENGTH - 1) * 4);
    lagged += entering * entering - leaving * leaving;
  }
}

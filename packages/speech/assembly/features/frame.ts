// A 30 ms frame is three 10 ms subframes. They sit in lanes 0 to 2 of a v128, so that one pass analyses all
// three; lane 3 repeats lane 2.
export const SUBFRAME: i32 = 160;
export const FRAME: i32 = 3 * SUBFRAME;
export const WINDOW: i32 = 400;
export const BANDS: i32 = 40;

const HISTORY: i32 = WINDOW - SUBFRAME;
const PRE_EMPHASIS: f32 = 0.97;
const DC_POLE: f32 = 0.995;
// Keeps the recursive filters out of the subnormal range, where arithmetic is slow.
export const TINY: f32 = 1e-12;

/** The caller writes a frame's samples here; they must be finite. */
export const input: usize = memory.data(FRAME * 4, 16);
/** Each subframe's last 400 pre-emphasised samples, plain and under a Hann window. */
export const plain: usize = memory.data(WINDOW * 16, 16);
export const windowed: usize = memory.data(WINDOW * 16, 16);

const signal: usize = memory.data((HISTORY + FRAME) * 4, 16);
const hann: usize = memory.data(WINDOW * 4, 16);
let isFirst = true;
let lastSample: f32 = 0;
let lastCentred: f32 = 0;

for (let n = 0; n < WINDOW; n++) {
  store<f32>(hann + n * 4, 0.5 - 0.5 * Mathf.cos((2 * Mathf.PI * (<f32>n + 0.5)) / <f32>WINDOW));
}

/** The centre of a mel band as a fraction of the sample rate; bands -1 and 40 are the edges, 60 and 7600 Hz. */
export function bandCentre(band: i32, warp: f32): f32 {
  const hertz: f32 = 760 * Mathf.pow(8300.0 / 760.0, <f32>(band + 1) / <f32>(BANDS + 1)) - 700;
  // The warp fades towards the top, so that no band leaves the spectrum.
  const height = hertz / 7600;
  return (hertz * (1 + (warp - 1) * (1 - height * height * height))) / 16000;
}

export function clearFrame(): void {
  memory.fill(signal, 0, (HISTORY + FRAME) * 4);
  isFirst = true;
  lastCentred = 0;
}

export function loadFrame(): void {
  memory.copy(signal, signal + FRAME * 4, HISTORY * 4);
  // Starting from the first sample keeps a DC offset from sounding as a click.
  let previous = isFirst ? load<f32>(input) : lastSample;
  let before = lastCentred;
  for (let n = 0; n < FRAME; n++) {
    const sample = load<f32>(input + n * 4);
    const centred = sample - previous + TINY + DC_POLE * before;
    store<f32>(signal + (HISTORY + n) * 4, centred - PRE_EMPHASIS * before);
    previous = sample;
    before = centred;
  }
  isFirst = false;
  lastSample = previous;
  lastCentred = before;
  for (let n = 0; n < WINDOW; n++) {
    const at = signal + n * 4;
    let lanes = v128.load32_splat(at, 2 * SUBFRAME * 4);
    lanes = v128.load32_lane(at, lanes, 0);
    lanes = v128.load32_lane(at + SUBFRAME * 4, lanes, 1);
    v128.store(plain + n * 16, lanes);
    v128.store(windowed + n * 16, f32x4.mul(lanes, v128.load32_splat(hann + n * 4)));
  }
}

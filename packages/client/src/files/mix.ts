const HALF_LIFE_SECONDS = 10;
/** A channel's sign is chosen again only when it clearly follows or opposes the loudest one. */
const CLEAR_CORRELATION = 0.5;

/** The sum of products of two signals, without their means. */
function covariance(a: Float32Array, b: Float32Array): number {
  let sumA = 0;
  let sumB = 0;
  let products = 0;
  for (let i = 0; i < a.length; i++) {
    sumA += a[i];
    sumB += b[i];
    products += a[i] * b[i];
  }
  return products - (sumA * sumB) / a.length;
}

/**
 * Sums channels to one. A plain average would cancel speech that is inverted on one side, and weaken speech
 * that is in one channel only. So a channel that opposes the loudest is flipped, and the sum is brought to
 * the loudest channel's level. No channel is dropped: each may hold a speaker of its own.
 */
export class Mixer {
  readonly #sampleRate: number;
  #covariances: number[][] = [];
  #signs: number[] = [];

  constructor(sampleRate: number) {
    this.#sampleRate = sampleRate;
  }

  mix(channels: Float32Array[]): Float32Array {
    if (channels.length === 1) return channels[0];
    const weights = this.#weigh(channels);
    const mixed = new Float32Array(channels[0].length);
    channels.forEach((samples, channel) => {
      const weight = weights[channel];
      for (let i = 0; i < mixed.length; i++) mixed[i] += weight * samples[i];
    });
    return mixed;
  }

  #weigh(channels: Float32Array[]): number[] {
    if (channels.length !== this.#signs.length) {
      this.#covariances = channels.map(() => channels.map(() => 0));
      this.#signs = channels.map(() => 1);
    }
    const [c, signs] = [this.#covariances, this.#signs];
    const decay = 0.5 ** (channels[0].length / this.#sampleRate / HALF_LIFE_SECONDS);
    let loudest = 0;
    for (let i = 0; i < channels.length; i++) {
      for (let j = 0; j <= i; j++) c[i][j] = c[j][i] = decay * c[i][j] + covariance(channels[i], channels[j]);
      if (c[i][i] > c[loudest][loudest]) loudest = i;
    }
    const peak = c[loudest][loudest];
    c[loudest].forEach((shared, i) => {
      if (shared ** 2 > CLEAR_CORRELATION ** 2 * peak * c[i][i])
        signs[i] = signs[loudest] * Math.sign(shared);
    });
    const power = c.reduce((sum, row, i) => sum + signs[i] * row.reduce((s, x, j) => s + signs[j] * x, 0), 0);
    const gain = peak > 0 && power > 0 ? Math.min(Math.sqrt(peak / power), 1) : 1 / channels.length;
    return signs.map((sign) => sign * gain);
  }
}

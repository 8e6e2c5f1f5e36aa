// Apple Lossless. Browsers do not decode it, and npm's only maintained decoder comes in a GPL package.
// A packet is a list of elements of one or two channels: Rice-coded residuals of an adaptive predictor.
import { boxes, latin1, type Read, view } from '../bytes.ts';
import { unsupported } from '../problems.ts';
import { BitReader } from './bits.ts';
import type { PacketDecoder } from './index.ts';

const ELEMENT_CHANNELS: Record<number, number | undefined> = { 0: 1, 1: 2, 3: 1 };
const END = 7;
const MAX_FRAMES = 2 ** 16;

interface Config {
  frames: number;
  depth: number;
  /** How fast the Rice coder's running mean moves, where it starts, and the largest Rice parameter. */
  rate: number;
  mean: number;
  maxRice: number;
  channels: number;
  sampleRate: number;
}

async function readConfig(read: Read): Promise<Config> {
  for await (const { id, start, size } of boxes(read)) {
    if (id !== 'moov') continue;
    const index = await read(start, size);
    const at = latin1(index).indexOf('\0\0\0\x24alac\0\0\0\0\0\0');
    if (at < 0) break;
    const cookie = index.subarray(at + 12, at + 36);
    const [depth, rate, mean, maxRice, channels] = cookie.subarray(5);
    const [frames, sampleRate] = [view(cookie).getUint32(0), view(cookie).getUint32(20)];
    return { frames, depth, rate, mean, maxRice, channels, sampleRate };
  }
  throw unsupported('ALAC without its settings');
}

const signed = (value: number, bits: number): number => (value << (32 - bits)) >> (32 - bits);
const log2 = (value: number): number => 31 - Math.clz32(value | 1);

/** A unary quotient by 2^k - 1 and its remainder; nine ones announce a plain number. */
function readRice(bits: BitReader, k: number, plainBits: number): number {
  const quotient = Math.clz32(~(bits.peek(9) << 23));
  bits.skip(Math.min(quotient + 1, 9));
  if (quotient === 9) return bits.read(plainBits);
  const remainder = bits.peek(k);
  bits.skip(remainder > 1 ? k : k - 1);
  return quotient * ((1 << k) - 1) + Math.max(remainder - 1, 0);
}

function readResiduals(bits: BitReader, out: Int32Array, width: number, rate: number, config: Config): void {
  let mean = config.mean;
  let afterRun = 0;
  for (let i = 0; i < out.length; i++) {
    const code = readRice(bits, Math.min(log2((mean >> 9) + 3), config.maxRice), width) + afterRun;
    out[i] = (code >>> 1) ^ -(code & 1);
    mean = code > 0xffff ? 0xffff : mean + code * rate - ((mean * rate) >> 9);
    afterRun = 0;
    if (mean < 128 && i + 1 < out.length) {
      // In near silence, a count of zeros follows.
      i += readRice(bits, Math.min(7 - log2(mean) + ((mean + 16) >> 6), config.maxRice), 16);
      afterRun = 1;
      mean = 0;
    }
  }
}

function integrate(samples: Int32Array, end: number, width: number): void {
  for (let i = 1; i < Math.min(end, samples.length); i++)
    samples[i] = signed(samples[i] + samples[i - 1], width);
}

/** Turns residuals into samples in place. `taps` go from the oldest sample on, and follow the error's sign. */
function predict(samples: Int32Array, taps: Int16Array, shift: number, width: number): void {
  const order = taps.length;
  if (order === 0) return;
  integrate(samples, order === 31 ? Infinity : order + 1, width);
  if (order === 31) return;
  for (let i = order + 1; i < samples.length; i++) {
    const base = samples[i - order - 1];
    let error = samples[i];
    let sum = 1 << (shift - 1);
    for (let j = 0; j < order; j++) sum += Math.imul(samples[i - order + j] - base, taps[j]);
    samples[i] = signed((sum >> shift) + base + error, width);
    const direction = Math.sign(error);
    for (let j = 0; j < order && error * direction > 0; j++) {
      const difference = base - samples[i - order + j];
      const step = Math.sign(difference) * direction;
      taps[j] -= step;
      error -= ((difference * step) >> shift) * (j + 1);
    }
  }
}

function readCompressed(bits: BitReader, channels: Int32Array[], lowBits: number, config: Config): void {
  const width = config.depth - lowBits + channels.length - 1;
  const [mixShift, mixWeight] = [bits.read(8), signed(bits.read(8), 8)];
  const predictors = channels.map(() => {
    const [twice, shift, rate] = [bits.read(4) !== 0, bits.read(4), (bits.read(3) * config.rate) >> 2];
    return {
      twice,
      shift,
      rate,
      taps: Int16Array.from({ length: bits.read(5) }, () => bits.read(16)).reverse(),
    };
  });
  // The lowest bytes of deep samples are stored as they are, ahead of the rest.
  const low = Int32Array.from({ length: lowBits && channels.length * channels[0].length }, () =>
    bits.read(lowBits),
  );
  predictors.forEach(({ twice, shift, rate, taps }, channel) => {
    readResiduals(bits, channels[channel], width, rate, config);
    if (twice) integrate(channels[channel], Infinity, width);
    predict(channels[channel], taps, shift, width);
  });
  if (channels.length === 2 && mixWeight !== 0) {
    const [left, right] = channels;
    for (let i = 0; i < left.length; i++) {
      const side = right[i];
      right[i] = left[i] - ((side * mixWeight) >> mixShift);
      left[i] = right[i] + side;
    }
  }
  low.forEach((value, index) => {
    const [samples, i] = [channels[index % channels.length], Math.floor(index / channels.length)];
    samples[i] = (samples[i] << lowBits) | value;
  });
}

/** Returns no channels if the packet is damaged. */
function readPacket(packet: Uint8Array, config: Config): Int32Array[] {
  const bits = new BitReader(packet);
  const all: Int32Array[] = [];
  for (let kind = bits.read(3); kind !== END && all.length < config.channels; kind = bits.read(3)) {
    const count = ELEMENT_CHANNELS[kind];
    bits.skip(16);
    const [partial, lowBits, plain] = [bits.read(1), bits.read(2) * 8, bits.read(1)];
    const frames = partial ? bits.read(32) : config.frames;
    if (!count || frames > MAX_FRAMES) return [];
    const channels = Array.from({ length: count }, () => new Int32Array(frames));
    if (plain) {
      for (let i = 0; i < frames; i++) {
        for (const samples of channels) samples[i] = signed(bits.read(config.depth), config.depth);
      }
    } else readCompressed(bits, channels, lowBits, config);
    if (bits.overrun) return [];
    all.push(...channels);
  }
  return all.length === config.channels ? all : [];
}

export async function alacDecoder(read: Read): Promise<PacketDecoder> {
  const config = await readConfig(read);
  const scale = 2 ** (1 - config.depth);
  return {
    decode(packet) {
      const channelData = readPacket(packet, config).map((samples) =>
        new Float32Array(samples).map((x) => x * scale),
      );
      return { channelData, sampleRate: config.sampleRate, errors: channelData.length ? [] : ['damaged'] };
    },
    free() {},
  };
}

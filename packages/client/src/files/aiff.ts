// Mediabunny does not read AIFF, which is only a header and plain samples.
import { chunks, latin1, type Read, view } from './bytes.ts';
import { deinterleave, type Pcm } from './pcm.ts';
import { cutOff, noSamples, unsupported } from './problems.ts';

const FRAMES_PER_READ = 2 ** 14;
const PLACEHOLDER_BYTES = 0x7f000000;

type Sample = (data: DataView, at: number) => number;

/** By AIFF-C compression type and bytes for each sample. */
const SAMPLES: Record<string, Sample | undefined> = {
  'none 1': (data, at) => data.getInt8(at) / 2 ** 7,
  'none 2': (data, at) => data.getInt16(at) / 2 ** 15,
  'none 3': (data, at) => (data.getInt16(at) * 256 + data.getUint8(at + 2)) / 2 ** 23,
  'none 4': (data, at) => data.getInt32(at) / 2 ** 31,
  'twos 2': (data, at) => data.getInt16(at) / 2 ** 15,
  'sowt 2': (data, at) => data.getInt16(at, true) / 2 ** 15,
  'fl32 4': (data, at) => data.getFloat32(at),
  'fl64 8': (data, at) => data.getFloat64(at),
};

export async function openAiff(
  read: Read,
  size: number,
): Promise<{ seconds: number; decode(): AsyncGenerator<Pcm> }> {
  let common: Uint8Array | undefined;
  let offset: number | undefined;
  for await (const chunk of chunks(read, false)) {
    if (chunk.id !== 'COMM' && chunk.id !== 'SSND') continue;
    if (chunk.start + 8 > size) break;
    if (chunk.id === 'COMM') common = await read(chunk.start, Math.min(chunk.size, 22));
    else offset = chunk.start + 8 + view(await read(chunk.start, 4)).getUint32(0);
    if (common && offset !== undefined) break;
  }
  if (!common || common.length < 18 || offset === undefined) throw cutOff();
  const first = offset;
  const header = view(common);
  const count = header.getUint16(0);
  const width = Math.ceil(header.getUint16(6) / 8);
  // An 80-bit float: a biased exponent, then a mantissa with its leading bit.
  const sampleRate = Math.round(header.getUint32(10) * 2 ** (header.getUint16(8) - 16383 - 31));
  const compression = latin1(common.subarray(18)) || 'NONE';
  const sample = SAMPLES[`${compression.toLowerCase()} ${width}`];
  if (!sample) throw unsupported(`AIFF "${compression}"`);
  if (count === 0) throw noSamples();
  const frameBytes = count * width;
  const [stated, present] = [header.getUint32(2), Math.floor((size - first) / frameBytes)];
  // Written to a pipe, the length is 0, or about 2^31 bytes.
  const isPlaceholder = stated === 0 || stated * frameBytes > PLACEHOLDER_BYTES - frameBytes;
  if (stated > present && !isPlaceholder) throw cutOff();
  const frames = Math.min(stated || present, present);

  return {
    seconds: frames / sampleRate,
    async *decode() {
      for (let frame = 0; frame < frames; frame += FRAMES_PER_READ) {
        const length = Math.min(FRAMES_PER_READ, frames - frame);
        const data = view(await read(first + frame * frameBytes, length * frameBytes));
        const channels = deinterleave(length, count, (index) => sample(data, index * width));
        yield { channels, sampleRate, start: frame / sampleRate };
      }
    },
  };
}

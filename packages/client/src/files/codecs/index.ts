import type { InputAudioTrack } from 'mediabunny';
import type { Read } from '../bytes.ts';

export interface Decoded {
  channelData: Float32Array[];
  sampleRate: number;
  errors: unknown[];
}

export interface PacketDecoder {
  decode(packet: Uint8Array): Decoded | Promise<Decoded>;
  free(): void;
}

async function description(track: InputAudioTrack): Promise<Uint8Array> {
  const bytes = (await track.getDecoderConfig())?.description ?? new ArrayBuffer(0);
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
}

async function mp3(): Promise<PacketDecoder> {
  const { MPEGDecoder } = await import('mpg123-decoder');
  const decoder = new MPEGDecoder({ enableGapless: false });
  await decoder.ready;
  return { decode: (packet) => decoder.decodeFrame(packet), free: () => decoder.free() };
}

async function flac(): Promise<PacketDecoder> {
  const { FLACDecoder } = await import('@wasm-audio-decoders/flac');
  const decoder = new FLACDecoder();
  await decoder.ready;
  return { decode: (packet) => decoder.decodeFrames([packet]), free: () => decoder.free() };
}

/** `head` is the identification header of RFC 7845, section 5.1. */
async function opus(head: Uint8Array, channels: number): Promise<PacketDecoder> {
  const { OpusDecoder } = await import('opus-decoder');
  const mapping = head[18]
    ? { streamCount: head[19], coupledStreamCount: head[20], channelMappingTable: [...head.subarray(21)] }
    : {};
  // Opus decodes straight to the rate that the features use.
  const decoder = new OpusDecoder({ sampleRate: 16000, channels, ...mapping });
  await decoder.ready;
  return { decode: (packet) => decoder.decodeFrame(packet), free: () => decoder.free() };
}

/** `headers` holds the lengths of two packets, in runs of 255, and then all three of Vorbis's header packets. */
async function vorbis(headers: Uint8Array): Promise<PacketDecoder> {
  const { OggVorbisDecoder } = await import('@wasm-audio-decoders/ogg-vorbis');
  let at = 1;
  const length = (): number => {
    let sum = headers[at];
    while (headers[at++] === 255) sum += headers[at];
    return sum;
  };
  const [identityBytes, commentBytes] = [length(), length()];
  const data = headers.subarray(at, at + identityBytes);
  const header = { vorbisSetup: headers.subarray(at + identityBytes + commentBytes) };
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  type Pages = Parameters<typeof decoder.decodeOggPages>[0];
  // The decoder takes packets only as parsed Ogg pages, of which it reads these fields.
  const pages = (packet: Uint8Array) =>
    [{ data, codecFrames: [{ data: packet, header }] }] as unknown as Pages;
  return { decode: (packet) => decoder.decodeOggPages(pages(packet)), free: () => decoder.free() };
}

/** Each decoder is its own download, of about 100 kB. */
export async function packetDecoder(
  codec: string,
  track: InputAudioTrack,
  read: Read,
): Promise<PacketDecoder | undefined> {
  if (codec === 'mp3') return mp3();
  if (codec === 'flac') return flac();
  if (codec === 'opus') return opus(await description(track), await track.getNumberOfChannels());
  if (codec === 'vorbis') return vorbis(await description(track));
  if (codec === 'alac') return (await import('./alac.ts')).alacDecoder(read);
  return undefined;
}

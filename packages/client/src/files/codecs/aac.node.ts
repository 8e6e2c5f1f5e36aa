// Browsers bring an AAC decoder and Node does not, so there FFmpeg's is used, compiled to WebAssembly (LGPL).
// That build decodes only whole files, so it is given the track as a series of short ones.
import {
  BufferTarget,
  EncodedAudioPacketSource,
  type EncodedPacket,
  EncodedPacketSink,
  type InputAudioTrack,
  Mp4OutputFormat,
  Output,
} from 'mediabunny';
import { deinterleave, type Pcm } from '../pcm.ts';

const LIBRARY = '@humansignal/audio-file-decoder';
/** The first file is short, so that the first samples come at once. Each is twice the last, up to this. */
const MAX_PACKETS = 512;
/** A packet overlaps the one before it, and HE-AAC repeats its settings only every few packets. */
const WARM_UP_PACKETS = 16;

type Decode = (
  file: ArrayBuffer,
) => Promise<{ samples: Float32Array; sampleRate: number; channelCount: number }>;
let loading: Promise<Decode> | undefined;

async function load(): Promise<Decode> {
  const { readFile } = process.getBuiltinModule('node:fs/promises');
  const { resolve } = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  const wasm = await readFile(resolve(`${LIBRARY}/decode-audio.wasm`), 'base64');
  // The loader's branch for Node calls `require` inside an ES module. Its branch for browsers works here.
  const source = `const process = undefined, window = {};${await readFile(resolve(LIBRARY), 'utf8')}`;
  const library: typeof import('@humansignal/audio-file-decoder') = await import(
    /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(source).toString('base64')}`
  );
  const url = `data:application/wasm;base64,${wasm}`;
  let instance: unknown;
  return async (file) => {
    // One instance of the WebAssembly serves every file, each from start to finish with no wait between.
    const decoder = instance
      ? new library.AudioDecoder(instance, file)
      : await library.getAudioDecoder(url, file);
    instance = Reflect.get(decoder, '_module');
    // HE-AAC that is declared as mono is decoded to two channels, which must then be mixed into the one.
    const samples = decoder.decodeAudioData(0, -1, { multiChannel: decoder.channelCount > 1 });
    decoder.dispose();
    return { samples, sampleRate: decoder.sampleRate, channelCount: decoder.channelCount };
  };
}

async function toMp4(packets: EncodedPacket[], decoderConfig: AudioDecoderConfig): Promise<ArrayBuffer> {
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const source = new EncodedAudioPacketSource('aac');
  output.addAudioTrack(source);
  await output.start();
  // Even timestamps, and a generous last duration, so that no sample is trimmed.
  const duration = 2048 / decoderConfig.sampleRate;
  for (const [index, packet] of packets.entries()) {
    await source.add(packet.clone({ timestamp: index * duration, duration }), { decoderConfig });
  }
  await output.finalize();
  return output.target.buffer as ArrayBuffer;
}

export async function* decodeAac(track: InputAudioTrack): AsyncGenerator<Pcm> {
  loading ??= load();
  const decodeFile = await loading;
  const config = (await track.getDecoderConfig()) as AudioDecoderConfig;

  async function* decode(packets: EncodedPacket[], skip: number): AsyncGenerator<Pcm> {
    const { samples, sampleRate, channelCount } = await decodeFile(await toMp4(packets, config));
    const frames = Math.floor(samples.length / channelCount / packets.length);
    for (let packet = skip; packet < packets.length; packet++) {
      const offset = packet * frames * channelCount;
      const channels = deinterleave(frames, channelCount, (index) => samples[offset + index]);
      yield { channels, sampleRate, start: packets[packet].timestamp };
    }
  }

  let packets: EncodedPacket[] = [];
  let skip = 0;
  let limit = 2 * WARM_UP_PACKETS;
  for await (const packet of new EncodedPacketSink(track).packets()) {
    if (packets.push(packet) < limit) continue;
    yield* decode(packets, skip);
    packets = packets.slice(-WARM_UP_PACKETS);
    skip = WARM_UP_PACKETS;
    limit = Math.min(2 * limit, MAX_PACKETS);
  }
  if (packets.length > skip) yield* decode(packets, skip);
}

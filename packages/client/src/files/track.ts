import {
  ADTS,
  AudioSampleSink,
  EncodedPacketSink,
  FLAC,
  Input,
  type InputAudioTrack,
  Logging,
  LogLevel,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  type Source,
  WAVE,
  WEBM,
} from 'mediabunny';
import type { Read } from './bytes.ts';
import { type PacketDecoder, packetDecoder } from './codecs/index.ts';
import type { Pcm } from './pcm.ts';
import { damagedAt, noAudioTrack, notAudio, unsupported } from './problems.ts';

// Playlists are left out on purpose: opening a file must never fetch anything.
const FORMATS = [WAVE, MP4, QTFF, WEBM, MATROSKA, OGG, FLAC, MP3, ADTS];
/** A stray bad packet is passed over as silence; a run of them that could hide a word is an error. */
const MAX_LOST_SECONDS = 0.2;

Logging.level = LogLevel.Silent;

export interface Track {
  /** The length that a FLAC or MP3 header promises, or 0. Other containers state theirs in bytes. */
  statedSeconds: number;
  /** The length of what is there. It may take a pass over the input. */
  measure(): Promise<number>;
  decode(): AsyncGenerator<Pcm>;
}

async function* decodePackets(track: InputAudioTrack, decoder: PacketDecoder): AsyncGenerator<Pcm> {
  let lostSeconds = 0;
  try {
    for await (const packet of new EncodedPacketSink(track).packets()) {
      const { channelData, sampleRate, errors } = await decoder.decode(packet.data);
      lostSeconds = errors.length > 0 ? lostSeconds + packet.duration : 0;
      if (lostSeconds > MAX_LOST_SECONDS) throw damagedAt(packet.timestamp);
      if (channelData[0]?.length) yield { channels: channelData, sampleRate, start: packet.timestamp };
    }
  } finally {
    decoder.free();
  }
}

/** Plain samples anywhere, and in a browser whatever its own WebCodecs decoders take. */
async function* decodeBuiltIn(track: InputAudioTrack): AsyncGenerator<Pcm> {
  for await (const sample of new AudioSampleSink(track).samples()) {
    const channels = Array.from({ length: sample.numberOfChannels }, (_, planeIndex) => {
      const samples = new Float32Array(sample.numberOfFrames);
      sample.copyTo(samples, { planeIndex, format: 'f32-planar' });
      return samples;
    });
    const pcm = { channels, sampleRate: sample.sampleRate, start: sample.timestamp };
    sample.close();
    yield pcm;
  }
}

async function decodeTrack(track: InputAudioTrack, read: Read): Promise<AsyncIterable<Pcm>> {
  const codec = (await track.getCodec()) ?? String(await track.getInternalCodecId());
  const decoder = await packetDecoder(codec, track, read);
  if (decoder) return decodePackets(track, decoder);
  if (await track.canDecode()) return decodeBuiltIn(track);
  if (codec === 'aac' && globalThis.process?.versions?.node) {
    return (await import('./codecs/aac.node.ts')).decodeAac(track);
  }
  throw unsupported(codec.toUpperCase());
}

export async function openTrack(source: Source, read: Read, mp3HasLength: boolean): Promise<Track> {
  const input = new Input({ source, formats: FORMATS });
  if (!(await input.canRead())) throw notAudio();
  const format = await input.getFormat();
  const track = await input.getPrimaryAudioTrack();
  if (!track) throw format === OGG ? unsupported('Ogg without Opus or Vorbis') : noAudioTrack();
  const statesLength = format === FLAC || (format === MP3 && mp3HasLength);
  // A capture from a broadcast starts at any time, and players count from there.
  const origin = Math.max(await input.getFirstTimestamp(), 0);
  return {
    statedSeconds: (statesLength && (await track.getDurationFromMetadata())) || 0,
    measure: async () => (await track.computeDuration()) - origin,
    async *decode() {
      for await (const pcm of await decodeTrack(track, read)) yield { ...pcm, start: pcm.start - origin };
    },
  };
}

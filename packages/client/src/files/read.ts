import { CustomSource, ReadableStreamSource } from 'mediabunny';
import { openAiff } from './aiff.ts';
import { type AudioFile, type Read, reader } from './bytes.ts';
import { identify, matroskaEnd, mp3StatesLength, statedSize, wavLayout } from './container.ts';
import type { DecodedAudio } from './open.ts';
import type { Pcm } from './pcm.ts';
import { Pipe } from './pipe.ts';
import { cutOff, damagedAt, noSamples, unreadable } from './problems.ts';
import { toMono } from './timeline.ts';
import { openTrack } from './track.ts';

/** A stated length may include an encoder's padding, and the frame that holds it. */
const SLACK_SECONDS = 0.25;

/** A failed read-ahead needs no report: the read that needs those bytes fails in its turn. */
const handleUnhandledError = (): void => {};

async function explained<T>(work: Promise<T>): Promise<T> {
  return work.catch((error) => Promise.reject(unreadable(error)));
}

/** `check` is given the length that came out, and throws if that is not all. */
async function* samplesOf(
  pcm: AsyncIterable<Pcm>,
  sampleRate: number,
  check: (seconds: number) => void,
): AsyncGenerator<Float32Array> {
  let count = 0;
  try {
    for await (const samples of toMono(pcm, sampleRate)) {
      count += samples.length;
      yield samples;
    }
    check(count / sampleRate);
  } catch (error) {
    throw unreadable(error);
  }
}

async function firstPiece(pcm: AsyncGenerator<Pcm>): Promise<Pcm> {
  const { done, value } = await pcm.next();
  if (done) throw noSamples();
  return value;
}

async function demux(read: Read, size: number): Promise<{ seconds: number; decode(): AsyncGenerator<Pcm> }> {
  const container = await identify(read);
  if (container === 'aiff') return openAiff(read, size);
  const wav = container === 'wav' ? await wavLayout(read, size) : undefined;
  if ((wav?.end ?? (await statedSize(container, read, size))) > size) throw cutOff();
  const source = new CustomSource({
    getSize: () => size,
    async read(start, end) {
      const bytes = await read(start, end - start);
      wav?.repair(bytes, start);
      return bytes;
    },
    prefetchProfile: 'fileSystem',
    maxCacheSize: 2 ** 21,
    handleUnhandledError,
  });
  const track = await openTrack(source, read, await mp3StatesLength(read));
  const seconds = await track.measure();
  if (seconds + SLACK_SECONDS < track.statedSeconds) throw cutOff();
  return { seconds, decode: track.decode };
}

async function openFile(file: AudioFile): Promise<DecodedAudio & { seconds: number }> {
  const { seconds, decode } = await demux(reader(file), file.size);
  // Only the decoder knows the true rate: HE-AAC, for one, declares half of it.
  const probe = decode();
  const { sampleRate } = await firstPiece(probe);
  await probe.return(undefined);
  // A demuxer that loses its place stops without a word.
  function check(decoded: number): void {
    if (decoded + SLACK_SECONDS < seconds) throw damagedAt(decoded);
  }
  const samples = { [Symbol.asyncIterator]: () => samplesOf(decode(), sampleRate, check) };
  return { sampleRate, seconds, samples };
}

async function openPipe(pipe: Pipe): Promise<DecodedAudio> {
  const container = await identify(pipe.read);
  // These may keep what is needed first at their end.
  if (container === 'mp4' || container === 'aiff') return openFile(await pipe.whole());
  const wav = container === 'wav' ? await wavLayout(pipe.read) : undefined;
  const end = container === 'matroska' ? await matroskaEnd(pipe.read) : (wav?.end ?? 0);
  const mp3HasLength = container === 'other' && (await mp3StatesLength(pipe.read));
  const source = new ReadableStreamSource(pipe.stream(wav?.repair), {
    maxCacheSize: 2 ** 23,
    handleUnhandledError,
  });
  const track = await openTrack(source, pipe.read, mp3HasLength);
  const rest = track.decode();
  const first = await firstPiece(rest);

  async function* pieces(): AsyncGenerator<Pcm> {
    yield first;
    yield* rest;
  }
  function check(seconds: number): void {
    if (pipe.size < end || seconds + SLACK_SECONDS < track.statedSeconds) throw cutOff();
  }
  return { sampleRate: first.sampleRate, samples: samplesOf(pieces(), first.sampleRate, check) };
}

export function readFile(file: AudioFile): Promise<DecodedAudio & { seconds: number }> {
  return explained(openFile(file));
}

export function readPipe(bytes: AsyncIterable<Uint8Array>): Promise<DecodedAudio> {
  return explained(openPipe(new Pipe(bytes)));
}

import { createReadStream, fstatSync, readSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { PassThrough, type Readable } from 'node:stream';
import { type AudioFile, type DecodedAudio, openAudio, openAudioStream } from '@sotto/client';
import { onInterrupt } from './interrupt.ts';

export const STANDARD_INPUT = '-';
/** A recorder drops sound if its pipe fills, so this much is taken while the keys are still being made. */
const PIPE_BUFFER_BYTES = 2 ** 24;

export type Input = DecodedAudio & { seconds?: number };

/** `fs.openAsBlob` would do, but that it wraps sizes above 4 GiB. */
function audioFile(
  size: number,
  read: (into: Uint8Array, start: number) => Promise<number> | number,
): AudioFile {
  return {
    size,
    slice: (start, end) => ({
      async arrayBuffer() {
        const bytes = new Uint8Array(Math.max(end - start, 0));
        return bytes.buffer.transfer(await read(bytes, start));
      },
    }),
  };
}

/** The first Ctrl-C ends the recording and lets its last words out. A later one ends the program. */
function openLive(source: Readable): Promise<Input> {
  const buffered = source.pipe(new PassThrough({ readableHighWaterMark: PIPE_BUFFER_BYTES }));
  const stop = onInterrupt(() => {
    source.unpipe(buffered).destroy();
    buffered.end();
  });
  source.once('error', (error) => buffered.destroy(error)).once('end', stop);
  return openAudioStream(buffered);
}

export async function openInput(path: string): Promise<Input> {
  if (path === STANDARD_INPUT) {
    if (process.stdin.isTTY) throw new Error('Standard input is a terminal. Pipe audio into it.');
    const stats = fstatSync(0);
    if (!stats.isFile()) return openLive(process.stdin);
    return openAudio(audioFile(stats.size, (into, position) => readSync(0, into, { position })));
  }
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error('This is a folder. Name the files in it.');
  if (!stats.isFile()) return openLive(createReadStream(path));
  return openAudio(
    audioFile(stats.size, async (into, position) => {
      await using file = await open(path);
      return (await file.read(into, { position })).bytesRead;
    }),
  );
}

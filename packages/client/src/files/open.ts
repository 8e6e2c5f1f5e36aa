import type { Audio } from '../speech/types.ts';
import type { AudioFile } from './bytes.ts';

/** Audio that is decoded as it is read, so that a long recording takes the memory of a short one. */
export type DecodedAudio = Audio & { samples: AsyncIterable<Float32Array> };

/**
 * Opens an audio or video file by its content, whatever its name. Throws `bad-audio`, with the cause, for a
 * file that is empty, cut off or not audio. The decoders are loaded on first use.
 */
export async function openAudio(file: AudioFile): Promise<DecodedAudio & { seconds: number }> {
  return (await import('./read.ts')).readFile(file);
}

/** Opens the bytes of a recording that is still arriving. Its samples can be read once. */
export async function openAudioStream(bytes: AsyncIterable<Uint8Array>): Promise<DecodedAudio> {
  return (await import('./read.ts')).readPipe(bytes);
}

import { SottoError } from '../errors.ts';

const CONVERT = 'Convert it to WAV or FLAC first.';

function badAudio(message: string, cause?: unknown): SottoError {
  return new SottoError('bad-audio', message, { cause });
}

export const empty = (): SottoError => badAudio('The file is empty.');

export const noSamples = (): SottoError => badAudio('The file has a header but holds no sound.');

export const noAudioTrack = (): SottoError => badAudio('The file has no audio track.');

export const notAudio = (): SottoError =>
  badAudio('The file is not audio, or not WAV, AIFF, FLAC, MP3, AAC, M4A, MP4, MOV, Ogg, Opus, WebM or MKV.');

export const cutOff = (): SottoError =>
  badAudio('The file is cut off: it holds less than its header says. Copy or export it again.');

export const unsupported = (encoding: string): SottoError =>
  badAudio(`The audio is encoded as ${encoding}, which cannot be decoded here. ${CONVERT}`);

export const changingFormat = (seconds: number): SottoError =>
  badAudio(`The sample rate changes at ${seconds.toFixed(1)} s. ${CONVERT}`);

export const damagedAt = (seconds: number): SottoError =>
  badAudio(`The file is damaged at ${seconds.toFixed(1)} s. Copy or export it again.`);

/** Whatever a demuxer or a decoder threw. */
export function unreadable(error: unknown): SottoError {
  if (error instanceof SottoError) return error;
  return badAudio(
    `The file cannot be read as audio: ${error instanceof Error ? error.message : error}`,
    error,
  );
}

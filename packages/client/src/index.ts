export type { AudioFile } from './files/bytes.ts';
export { type DecodedAudio, openAudio, openAudioStream } from './files/open.ts';
export { formatTranscript, type TranscriptFormat } from './formats/format.ts';
export { transcriptText } from './formats/text.ts';

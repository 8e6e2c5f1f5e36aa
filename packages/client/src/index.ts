export { type ErrorCode, SottoError } from './errors.ts';
export type { AudioFile } from './files/bytes.ts';
export { type DecodedAudio, openAudio, openAudioStream } from './files/open.ts';
export { formatTranscript, type TranscriptFormat } from './formats/format.ts';
export { transcriptText } from './formats/text.ts';
export type { SavedKeys, SottoOptions, Status } from './options.ts';
export { Sotto, uploadBytes } from './speech/sotto.ts';
export type * from './speech/types.ts';
export { TensorClient, type TensorOptions } from './tensors/tensor-client.ts';

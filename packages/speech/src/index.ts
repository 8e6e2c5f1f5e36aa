export {
  type Codebook,
  decodeCodebook,
  encodeCodebook,
  PHONES,
  SCORES_PER_FRAME,
  triphoneIndex,
} from './decoder/codebook.ts';
export { Decoder, type DecoderOptions } from './decoder/decoder.ts';
export type { Word } from './decoder/entry-matching.ts';
export { frameLikelihoods } from './decoder/likelihoods.ts';
export { DEFAULT_SEARCH, type SearchSettings } from './decoder/settings.ts';
export { NON_WORDS, softmax, WordPicker } from './decoder/word-picker.ts';
export { Analyser } from './features/analyser.ts';
export { FeatureEncoder } from './features/encoder.ts';
export {
  FEATURE_COUNT,
  FEATURE_KIND,
  FEATURE_LIMIT,
  FRAME_RMS_LIMIT,
  FRAME_SAMPLES,
  FRAME_SECONDS,
  PRIMING_FRAMES,
  SAMPLE_RATE,
  secondsOf,
} from './features/format.ts';
export { FRONT_ENDS, type FrameEncoder, type FrontEnd, WAVEFORM_KIND } from './features/front-ends.ts';
export type { FeatureSet } from './features/layout.ts';
export { FeatureStream } from './features/stream.ts';
export { WAVEFORM_CHANNELS, WaveformEncoder } from './features/waveform.ts';
export { decodeLanguageModel, type LanguageModel } from './language/language-model.ts';
export { formatWordList, parseWordList } from './language/word-list.ts';
export { spokenWords } from './text/spoken-words.ts';
export { alignWords, type WordErrors, wordErrors } from './word-errors.ts';

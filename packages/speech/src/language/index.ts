// What a program needs to make or examine a language model.

export { confidenceOf, isCredible } from '../decoder/confidence.ts';
export { ListNode } from '../decoder/entry-list.ts';
export { Grammar } from '../decoder/grammar.ts';
export { type HeardWord, WordStream } from '../decoder/word-stream.ts';
export { ENDING_COUNT } from '../text/endings.ts';
export { FREQUENT_WORDS, MARKS, WordTable } from '../text/word-table.ts';
export type { NgramTable } from './encode-ngrams.ts';
export { encodeLanguageModel } from './language-model.ts';
export { LetterToSound } from './letter-to-sound.ts';
export { type LetterSounds, type LexiconEntry, MAX_WORDS, SENTENCE_BREAK, UNKNOWN_WORD } from './lexicon.ts';
export { findEntry, type History, NATS_PER_COST, type Ngrams } from './ngrams.ts';
export {
  EMBEDDING_SIZE,
  embeddingRows,
  encodeRescorer,
  LAYER_SIZES,
  type Matrix,
  PAST_WORDS,
} from './rescorer-file.ts';

// What a program needs to make or examine a language model.
export type { NgramTable } from './encode-ngrams.ts';
export { encodeLanguageModel } from './language-model.ts';
export { type LetterSounds, type LexiconEntry, MAX_WORDS, SENTENCE_BREAK, UNKNOWN_WORD } from './lexicon.ts';

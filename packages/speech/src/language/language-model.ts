import { encodeNgrams, type NgramTable } from './encode-ngrams.ts';
import { encodeLexicon, Lexicon, type LexiconEntry } from './lexicon.ts';
import { CODE_COUNT, Ngrams } from './ngrams.ts';
import { SYMBOLS } from './prefix-code.ts';
import { Rescorer } from './rescorer.ts';
import { type SectionFormat, SectionReader, writeSections } from './sections.ts';

/** Which words there are and which follow which. Any number of decoders may share one. */
export interface LanguageModel {
  lexicon: Lexicon;
  ngrams: Ngrams;
  rescorer?: Rescorer;
}

export const LANGUAGE_FORMAT: SectionFormat = {
  name: 'language model',
  magic: 'SOLM',
  version: 1,
  sectionCount: 4,
};

/** Keeps every bit position within 31 bits. */
const MAX_FILE_BYTES = 128 * 2 ** 20;

export function encodeLanguageModel(words: LexiconEntry[], tables: NgramTable[]): Uint8Array {
  const { codeLengths, stream } = encodeNgrams(tables);
  return writeSections(LANGUAGE_FORMAT, [...encodeLexicon(words), codeLengths, stream]);
}

/** The model reads from these bytes for as long as it is used, so leave them unchanged. */
export function decodeLanguageModel(bytes: Uint8Array, rescorerBytes?: Uint8Array): LanguageModel {
  if (bytes.length > MAX_FILE_BYTES) throw new Error('A language model may be at most 128 MiB.');
  const reader = new SectionReader(LANGUAGE_FORMAT, bytes);
  const lexicon = new Lexicon(reader);
  const wordCount = lexicon.spellings.length;
  const ngrams = new Ngrams(
    wordCount,
    reader.next(Uint8Array, CODE_COUNT * SYMBOLS),
    reader.next(Uint8Array),
  );
  reader.check(ngrams.unigrams.entries.length === wordCount, 'a word has no probability');
  return { lexicon, ngrams, rescorer: rescorerBytes && new Rescorer(rescorerBytes, lexicon) };
}

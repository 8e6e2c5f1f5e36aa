import { ENDING_COUNT, endingOf } from '../text/endings.ts';
import { MAX_WORDS } from './lexicon.ts';
import { type SectionFormat, SectionReader, writeSections } from './sections.ts';

/** How many words back the rescorer looks. */
export const PAST_WORDS = 6;
export const EMBEDDING_SIZE = 96;
/** The size of each layer's input, then that of the last one's output. */
export const LAYER_SIZES: readonly number[] = [PAST_WORDS * EMBEDDING_SIZE, 384, 384, EMBEDDING_SIZE];

/** Row r is its bytes times `scales[r]`. */
export interface Matrix {
  bytes: Int8Array;
  scales: Float32Array;
}

export interface RescorerWeights {
  /** The words that have an embedding of their own. One for each ending follows theirs. */
  spellings: readonly string[];
  embeddings: Matrix;
  layers: (Matrix & { bias: Float32Array })[];
}

export const RESCORER_FORMAT: SectionFormat = {
  name: 'rescorer',
  magic: 'SORS',
  version: 1,
  sectionCount: 3 * LAYER_SIZES.length,
};

/** The embedding of each word of a lexicon, in which the sentence break and the unknown word are both blank. */
export function embeddingRows(own: readonly string[], lexicon: readonly string[]): Uint16Array {
  const rows = new Map(own.map((spelling, row) => [spelling, row]));
  return Uint16Array.from(lexicon, (spelling, word) =>
    spelling === '' ? word : (rows.get(spelling) ?? own.length + endingOf(spelling)),
  );
}

export function encodeRescorer({ spellings, embeddings, layers }: RescorerWeights): Uint8Array {
  return writeSections(RESCORER_FORMAT, [
    new TextEncoder().encode(spellings.join('\n')),
    embeddings.bytes,
    embeddings.scales,
    ...layers.flatMap(({ bytes, scales, bias }) => [bytes, scales, bias]),
  ]);
}

export function decodeRescorer(file: Uint8Array): RescorerWeights {
  const reader = new SectionReader(RESCORER_FORMAT, file);
  const matrix = (rows: number, columns: number): Matrix => ({
    bytes: reader.next(Int8Array, rows * columns),
    scales: reader.next(Float32Array, rows),
  });
  const spellings = new TextDecoder().decode(reader.next(Uint8Array)).split('\n', MAX_WORDS - ENDING_COUNT);
  return {
    spellings,
    embeddings: matrix(spellings.length + ENDING_COUNT, EMBEDDING_SIZE),
    layers: LAYER_SIZES.slice(1).map((rows, i) => ({
      ...matrix(rows, LAYER_SIZES[i]),
      bias: reader.next(Float32Array, rows),
    })),
  };
}

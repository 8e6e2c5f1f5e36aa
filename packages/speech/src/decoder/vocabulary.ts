import { type Lexicon, SENTENCE_BREAK } from '../language/lexicon.ts';
import type { PronouncedWord } from '../language/pronouncer.ts';
import { type Codebook, triphoneIndex } from './codebook.ts';

/** Everything that the search can hear: the lexicon's words, a pause, then any extra words. */
export class Vocabulary {
  readonly spellings: readonly string[];
  readonly pause: number;
  /**
   * Every pronunciation, as the codebook row of each unit's first frame, then `~word`. A unit goes on
   * with row `row | 1`.
   */
  readonly rows: Int32Array;
  /** Where each pronunciation starts in `rows`. */
  readonly starts: Int32Array;
  /** Word w has the pronunciations from `firstWays[w]` to `firstWays[w + 1]`. */
  readonly firstWays: Int32Array;

  constructor({ unitOf }: Codebook, lexicon: Lexicon, extras: PronouncedWord[], breakFrames: number) {
    this.pause = lexicon.spellings.length;
    this.spellings = [...lexicon.spellings, '', ...extras.map(({ spelling }) => spelling)];
    this.firstWays = new Int32Array(this.spellings.length + 1);
    const starts: number[] = [];
    const rows: number[] = [];
    const silence = 2 * unitOf[0];
    for (let word = 0; word < this.spellings.length; word++) {
      if (!this.isSpoken(word)) {
        starts.push(rows.length);
        rows.push(silence, ...Array(word === this.pause ? 0 : breakFrames - 1).fill(silence + 1), ~word);
      } else {
        const ways =
          word < this.pause ? lexicon.pronunciations(word) : extras[word - this.pause - 1].pronunciations;
        for (const phones of ways) {
          starts.push(rows.length);
          for (let i = 0, last = phones.length - 1; i <= last; i++) {
            rows.push(
              2 * unitOf[triphoneIndex(i > 0 ? phones[i - 1] : 0, phones[i], i < last ? phones[i + 1] : 0)],
            );
          }
          rows.push(~word);
        }
      }
      this.firstWays[word + 1] = starts.length;
    }
    this.rows = new Int32Array(rows);
    this.starts = new Int32Array(starts);
  }

  isSpoken(word: number): boolean {
    return word !== SENTENCE_BREAK && word !== this.pause;
  }
}

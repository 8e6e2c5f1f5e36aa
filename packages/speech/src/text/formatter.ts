import type { Word } from '../decoder/entry-matching.ts';

export interface FormatOptions {
  /** The bare words just before the stretch. */
  before?: readonly Word[];
  /** The bare words just after it. Without any, the stretch ends the text. */
  after?: readonly Word[];
  /** Spellings to leave as they are. */
  keep?: readonly string[];
}

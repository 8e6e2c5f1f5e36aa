import { type Codebook, SCORES_PER_FRAME } from './codebook.ts';
import { LATTICE_SHARPNESS, wordEvidence } from './confidence.ts';
import type { Grammar } from './grammar.ts';
import { type Link, wordBefore } from './lattice.ts';
import { frameLikelihoods } from './likelihoods.ts';
import { type Frontier, Search, wordBy } from './search.ts';
import type { SearchSettings } from './settings.ts';

/** A word as the search heard it, before the user's spellings. */
export interface HeardWord {
  /** Its number in the vocabulary. */
  id: number;
  spelling: string;
  startFrame: number;
  endFrame: number;
  evidence: number[];
}

/** Words settle on this beat of the frame clock, so the result does not depend on how frames arrive. */
const SETTLE_BEAT_FRAMES = 8;

/** How far behind the settled words the lattice is kept: more than half of the longest word. */
const LATTICE_FRAMES = 32;

/** Runs the search, and turns its best path into words that are final. */
export class WordStream {
  readonly #codebook: Codebook;
  readonly #grammar: Grammar;
  readonly #settings: SearchSettings;
  readonly #likelihoods: Float32Array;
  readonly #silenceRow: number;
  #search: Search;
  /** Every word that ended by this frame is settled. */
  #settledFrame = 0;

  constructor(codebook: Codebook, grammar: Grammar, settings: SearchSettings) {
    this.#silenceRow = 2 * codebook.unitOf[0];
    this.#codebook = { ...codebook, bias: codebook.bias.slice() };
    this.#codebook.bias[this.#silenceRow + 1] += settings.silenceBonus / settings.acousticScale;
    this.#grammar = grammar;
    this.#settings = settings;
    this.#likelihoods = new Float32Array(2 * codebook.unitCount);
    this.#search = new Search(grammar, settings, 0);
  }

  /** Calls `onBeat` with the words newly settled, and the frame until which nothing more was said. */
  push(scores: Float32Array, onBeat: (words: HeardWord[], quietFrame: number) => void): void {
    const search = this.#search;
    for (let at = 0; at < scores.length; at += SCORES_PER_FRAME) {
      frameLikelihoods(this.#codebook, scores, at, this.#settings.acousticScale, this.#likelihoods);
      // Sound that opens in silence joins it midway, and the network scores it so.
      if (search.frame === this.#settledFrame)
        this.#likelihoods[this.#silenceRow] = this.#likelihoods[this.#silenceRow + 1];
      search.advance(this.#likelihoods);
      const frame = search.frame - this.#settings.settleFrames;
      if (frame % SETTLE_BEAT_FRAMES !== 0 || frame <= this.#settledFrame) continue;
      const words = this.#wordsUpTo(wordBy(search.lastWord(), frame), search.frontier());
      this.#settledFrame = frame;
      search.commit(frame);
      search.lattice.forget(frame - LATTICE_FRAMES);
      onBeat(words, this.#unsettled(search.lastWord())[0]?.startFrame ?? frame);
    }
  }

  tentative(): HeardWord[] {
    return this.#wordsUpTo(this.#search.lastWord(), this.#search.frontier());
  }

  /** Settles the whole words so far, and starts afresh after a gap. */
  skip(frames: number): HeardWord[] {
    return this.#restart(this.tentative(), frames);
  }

  /** Settles everything, taking the speech to be over. */
  finish(): HeardWord[] {
    const ending = this.#search.ending();
    const best = ending.origins.reduce(
      (most, _, i) => (ending.scores[i] > ending.scores[most] ? i : most),
      0,
    );
    return this.#restart(this.#wordsUpTo(ending.origins[best]?.lastWord, ending), 0);
  }

  #restart(words: HeardWord[], gapFrames: number): HeardWord[] {
    this.#settledFrame = this.#search.frame + gapFrames;
    this.#search = new Search(this.#grammar, this.#settings, this.#settledFrame);
    return words;
  }

  #unsettled(last: Link | undefined): Link[] {
    const links: Link[] = [];
    for (let link = last; link && link.endFrame > this.#settledFrame; link = wordBefore(link))
      links.push(link);
    return links.reverse();
  }

  #wordsUpTo(last: Link | undefined, { origins, scores }: Frontier): HeardWord[] {
    const links = this.#unsettled(last);
    const { lattice } = this.#search;
    const { vocabulary } = this.#grammar;
    if (links.length > 0) lattice.weigh(origins, scores, LATTICE_SHARPNESS);
    return links.map((link) => ({
      id: link.word,
      spelling: vocabulary.spellings[link.word],
      startFrame: link.startFrame,
      endFrame: link.endFrame,
      evidence: wordEvidence(link, lattice, vocabulary),
    }));
  }
}

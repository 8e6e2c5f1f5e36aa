import { SENTENCE_BREAK } from '../language/lexicon.ts';
import { NATS_PER_COST } from '../language/ngrams.ts';
import { SENTENCE_START } from '../language/rescorer.ts';
import type { Context } from './context-cache.ts';
import type { Grammar } from './grammar.ts';
import { Lattice, type Link, type Point, type Way, wordBefore } from './lattice.ts';
import { Paths } from './paths.ts';
import type { SearchSettings } from './settings.ts';
import { BRANCH_SIZE, CHILDREN_BEGIN, CHILDREN_END, COST, ITEMS_BEGIN, ITEMS_END, ROW } from './word-tree.ts';

/** Paths as the points at which their last words began, and their scores. */
export interface Frontier {
  origins: Point[];
  scores: ArrayLike<number>;
}

/** Ways to a point this far behind the best may still win, if the rescorer finds that they suit the next word. */
const WAY_BEAM = 4;

/** The last word, up to `link`, that had ended by `frame`. */
export function wordBy(link: Link | undefined, frame: number): Link | undefined {
  while (link && link.endFrame > frame) link = wordBefore(link);
  return link;
}

/**
 * Viterbi beam search over one stretch of sound. Each context has its own tree of the words that it
 * predicts, and a path that ends a word goes on in the next context and in all its fallbacks. So the
 * look-ahead is exact, and paths with different histories merge as soon as the model stops telling them
 * apart.
 */
export class Search {
  readonly lattice = new Lattice();
  /** The next frame. */
  frame: number;
  readonly #grammar: Grammar;
  readonly #settings: SearchSettings;
  #paths: Paths;
  #spare: Paths;
  /** The points just before the next frame. */
  #points: Point[] = [];
  #beam: number;
  /** Whether a way has the words that are committed. */
  #agrees: (way: Way) => boolean = () => true;

  constructor(grammar: Grammar, settings: SearchSettings, frame: number) {
    this.#grammar = grammar;
    this.#settings = settings;
    this.frame = frame;
    this.#beam = settings.beam;
    this.#paths = new Paths(8 * settings.maxPaths);
    this.#spare = new Paths(8 * settings.maxPaths);
    let score = 0;
    for (let context: Context | undefined = grammar.start(); context; context = context.fallback) {
      this.#pointIn(context).score = score;
      score -= context.fallbackNats;
    }
  }

  /** Takes one frame's scaled log-likelihoods, of which the greatest must be 0. */
  advance(likelihoods: Float32Array): void {
    const paths = this.#paths;
    const next = this.#spare;
    const beam = this.#beam;
    const { branches, origins, scores, best, count } = paths;
    const floor = paths.bestScore - beam;
    next.clear();
    // The best path goes first, to set a tight bar for the rest.
    for (let turn = count > 0 ? -1 : 0; turn < count; turn++) {
      const i = turn < 0 ? best : turn;
      const score = scores[i];
      if (score < floor) continue;
      const branch = branches[i];
      const held = score + likelihoods[origins[i].context.branches[branch + ROW] | 1];
      if (held >= next.bestScore - beam) next.offer(branch, origins[i], held);
      this.#enterChildren(branch, origins[i], score, likelihoods);
    }
    for (const point of this.#points) this.#enterChildren(0, point, point.score, likelihoods);
    this.#paths = next;
    this.#spare = paths;
    this.#beam = next.beamFor(this.#settings.maxPaths, this.#settings.beam);
    this.frame++;
    this.#grammar.limitMemory();
    this.#endWords();
    this.#beam = Math.min(this.#beam + 0.5, this.#settings.beam);
  }

  /** The open paths, whether or not they are in the middle of a word. */
  frontier(): Frontier {
    return { origins: this.#paths.origins.slice(0, this.#paths.count), scores: this.#paths.scores };
  }

  /** The paths that could end the speech here, or else the open ones. */
  ending(): Frontier {
    const start = this.#grammar.start().entries;
    const scores = this.#points.map(({ context, score, past }) =>
      context.entries === start
        ? score
        : score - this.#grammar.breakNats(context) + this.#grammar.gain(past, SENTENCE_BREAK),
    );
    return scores.some(Number.isFinite) ? { origins: this.#points, scores } : this.frontier();
  }

  /** The last whole word of the best path. */
  lastWord(): Link | undefined {
    return this.#paths.count > 0 ? this.#paths.origins[this.#paths.best].lastWord : undefined;
  }

  /** Drops the paths that disagree with the best one about the words that had ended by `frame`. */
  commit(frame: number): void {
    const word = wordBy(this.lastWord(), frame);
    this.#agrees = (way) => wordBy(way.lastWord, frame) === word;
    const { origins, scores, count } = this.#paths;
    for (let i = 0; i < count; i++) if (!this.#agrees(origins[i])) scores[i] = -Infinity;
    this.#points = this.#points.filter(this.#agrees);
  }

  /** A context's branches, once `branch` has been grown. */
  #grown(context: Context, branch: number): Int32Array {
    if (context.branches[branch + CHILDREN_BEGIN] === 0) this.#grammar.grower.grow(context, branch);
    return context.branches;
  }

  #enterChildren(branch: number, origin: Point, score: number, likelihoods: Float32Array): void {
    const next = this.#spare;
    const tree = this.#grown(origin.context, branch);
    const bare = score + tree[branch + COST] * NATS_PER_COST;
    const end = tree[branch + CHILDREN_END];
    for (let child = tree[branch + CHILDREN_BEGIN]; child < end; child += BRANCH_SIZE) {
      const bar = next.bestScore - this.#beam;
      const ahead = bare - tree[child + COST] * NATS_PER_COST;
      if (ahead < bar) break;
      const entered = ahead + likelihoods[tree[child + ROW]];
      if (entered >= bar) next.offer(child, origin, entered);
    }
  }

  #endWords(): void {
    const { branches, origins, scores, count, bestScore } = this.#paths;
    const { vocabulary } = this.#grammar;
    const { wordBeam, wordCost, pauseCost } = this.#settings;
    const bar = bestScore - Math.min(wordBeam, this.#beam);
    this.#points = [];
    for (let i = 0; i < count; i++) {
      if (scores[i] < bar) continue;
      const branch = branches[i];
      const from = origins[i];
      const tree = this.#grown(from.context, branch);
      const bare = scores[i] + tree[branch + COST] * NATS_PER_COST;
      for (let at = tree[branch + ITEMS_BEGIN]; at < tree[branch + ITEMS_END]; at++) {
        const item = from.context.items[at];
        const word = ~vocabulary.rows[item >>> 8];
        const spoken = vocabulary.isSpoken(word);
        const languageNats = (item & 255) * NATS_PER_COST;
        let score = bare - languageNats - (spoken ? wordCost : pauseCost);
        if (score < bar) continue;
        const { way, rescored } = this.#bestWay(from, word);
        score += rescored - from.score;
        if (score < bar) continue;
        const past = this.#grammar.pastAfter(way.past, word);
        for (let to: Context | undefined = this.#grammar.next(from.context, word); to; to = to.fallback) {
          const point = this.#pointIn(to);
          const link: Link = {
            word,
            from: way,
            lastWord: way.lastWord,
            past,
            startFrame: from.frame,
            endFrame: this.frame,
            score,
            acoustic: bare - from.score,
            mass: 0,
          };
          if (spoken) link.lastWord = link;
          point.links.push(link);
          if (score > point.score) {
            point.score = score;
            point.lastWord = link.lastWord;
            point.past = past;
          }
          score -= to.fallbackNats;
          if (score < bestScore - this.#beam) break;
        }
      }
    }
  }

  /** Of the ways that merged at a point, the best with `word` after it, and its score with that word's gain. */
  #bestWay(point: Point, word: number): { way: Way; rescored: number } {
    let best: Way = point;
    let bestScore = point.score + this.#grammar.gain(point.past, word);
    for (const way of point.links) {
      if (way.past === point.past || way.score < point.score - WAY_BEAM) continue;
      const score = way.score + this.#grammar.gain(way.past, word);
      if (score <= bestScore || !this.#agrees(way)) continue;
      best = way;
      bestScore = score;
    }
    return { way: best, rescored: bestScore };
  }

  #pointIn(context: Context): Point {
    if (context.slot < this.#points.length && this.#points[context.slot].context === context)
      return this.#points[context.slot];
    const point = {
      frame: this.frame,
      context,
      score: -Infinity,
      lastWord: undefined,
      past: SENTENCE_START,
      links: [],
      mass: 0,
    };
    context.slot = this.#points.push(point) - 1;
    this.lattice.add(point);
    return point;
  }
}

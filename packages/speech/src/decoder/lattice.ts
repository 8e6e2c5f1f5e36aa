import type { Past } from '../language/rescorer.ts';
import type { Context } from './context-cache.ts';

/** One way through the speech so far. */
export interface Way {
  score: number;
  /** Its last spoken word. */
  lastWord: Link | undefined;
  /** What the rescorer knows of it. */
  past: Past;
  /** The probability that the speech passed here, as of the last `Lattice.weigh`. */
  mass: number;
}

/** A place between words: a context, reached before a given frame. As a way, it is the best one here. */
export interface Point extends Way {
  frame: number;
  context: Context;
  /** Every way here. */
  links: Link[];
}

/** A word or a pause between two points, and the best way to end with it. */
export interface Link extends Way {
  word: number;
  /**
   * Its point, or the one way to that point that the rescorer preferred. Cut off once the link is too old to
   * matter, so that the past can be freed.
   */
  from: Way | undefined;
  startFrame: number;
  endFrame: number;
  /** The part of the score that the sound gave: 0 if every frame was the best of the codebook. */
  acoustic: number;
}

/** The spoken word before this one, on the best way to it. */
export const wordBefore = (link: Link): Link | undefined => link.from?.lastWord;

/** The recent alternatives to the best path. They say how sure each of its words is. */
export class Lattice {
  /** In the order of their frames. */
  #points: Point[] = [];

  add(point: Point): void {
    this.#points.push(point);
  }

  /** Frees all that ended before `frame`. */
  forget(frame: number): void {
    const kept = this.#points.findIndex((point) => point.frame >= frame);
    for (const point of this.#points.splice(0, kept < 0 ? Infinity : kept)) {
      for (const link of point.links) link.from = undefined;
      point.links = [];
    }
  }

  /** Shares a probability of 1 among the open paths by their scores, and passes it back along the links. */
  weigh(origins: readonly Point[], scores: ArrayLike<number>, sharpness: number): void {
    for (const point of this.#points) {
      point.mass = 0;
      for (const link of point.links) link.mass = 0;
    }
    const best = origins.reduce((most, _, i) => Math.max(most, scores[i]), -Infinity);
    const weights = origins.map((_, i) => Math.exp(sharpness * (scores[i] - best)));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    origins.forEach((origin, i) => {
      origin.mass += weights[i] / total;
    });
    for (let i = this.#points.length - 1; i >= 0; i--) {
      const { links, score, mass } = this.#points[i];
      if (mass > 0) {
        const shares = links.map((link) => Math.exp(sharpness * (link.score - score)));
        const sum = shares.reduce((all, share) => all + share, 0);
        for (let k = 0; k < links.length; k++) links[k].mass += shares[k] * (mass / sum);
      }
      for (const link of links) if (link.from) link.from.mass += link.mass;
    }
  }

  /** The links that cover a frame. Their masses sum to 1, less that of words still being spoken. */
  linksAt(frame: number): Link[] {
    const found: Link[] = [];
    for (const point of this.#points) {
      if (point.frame <= frame) continue;
      for (const link of point.links) if (link.startFrame <= frame) found.push(link);
    }
    return found;
  }
}

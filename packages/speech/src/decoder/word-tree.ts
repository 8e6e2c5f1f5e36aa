import type { Vocabulary } from './vocabulary.ts';

/** One unit of a tree of pronunciations, shared by all the words that begin alike. */
export class Branch {
  /** The codebook row of the unit's first frame. */
  readonly row: number;
  /** The least cost of any word that passes here: the language model's look-ahead. */
  cost: number;
  readonly depth: number;
  /** Its words are `begin` to `end` of the tree's list. Once grown, the first `finished` end here. */
  begin = 0;
  end = 0;
  finished = 0;
  /** Cheapest first. */
  children: Branch[] | undefined = undefined;
  /** Where the search last put this branch in its list of paths. */
  slot = 0;

  constructor(row: number, cost: number, depth: number) {
    this.row = row;
    this.cost = cost;
    this.depth = depth;
  }
}

/** The pronunciations of the words that may follow one history. */
export interface WordTree {
  root: Branch;
  /** `start << 8 | cost`, where `start` is a pronunciation's place in `Vocabulary.rows`. */
  items: Int32Array;
}

const BRANCH_BYTES = 112;

/**
 * Grows word trees only where the search goes. Growing a branch is one step of a radix sort: it groups
 * the branch's words by their next unit.
 */
export class TreeGrower {
  /** Roughly the memory of all that was grown since this was last set to 0. */
  bytes = 0;
  readonly #vocabulary: Vocabulary;
  readonly #childOfRow: (Branch | undefined)[];
  readonly #scratch: Int32Array;

  constructor(vocabulary: Vocabulary, rowCount: number) {
    this.#vocabulary = vocabulary;
    this.#childOfRow = Array(rowCount).fill(undefined);
    this.#scratch = new Int32Array(vocabulary.rows.length);
  }

  /** A tree of a pause and the given `word << 8 | cost` entries. */
  plant(entries: Int32Array): WordTree {
    const { rows, starts, pause } = this.#vocabulary;
    const items = this.#scratch;
    let count = 0;
    items[count++] = starts[pause] << 8;
    for (let i = 0; i < entries.length; i++) {
      const word = entries[i] >> 8;
      for (let at = starts[word], end = starts[word + 1]; at < end; at++) {
        items[count++] = (at << 8) | (entries[i] & 255);
        while (rows[at] >= 0) at++;
      }
    }
    const root = new Branch(0, 0, 0);
    root.end = count;
    this.bytes += 4 * BRANCH_BYTES + 8 * entries.length + 4 * count;
    return { root, items: items.slice(0, count) };
  }

  grow({ items }: WordTree, branch: Branch): Branch[] {
    const { rows } = this.#vocabulary;
    const { begin, end, depth } = branch;
    const childOfRow = this.#childOfRow;
    const unsorted = this.#scratch;
    const children: Branch[] = [];
    for (let i = begin; i < end; i++) {
      const item = items[i];
      const row = rows[(item >>> 8) + depth];
      unsorted[i] = item;
      if (row < 0) {
        branch.finished++;
        continue;
      }
      let child = childOfRow[row];
      if (child === undefined) {
        child = new Branch(row, item & 255, depth + 1);
        childOfRow[row] = child;
        children.push(child);
      }
      child.cost = Math.min(child.cost, item & 255);
      child.end++;
    }
    let next = begin + branch.finished;
    for (const child of children) {
      child.begin = next;
      next += child.end;
      child.end = child.begin;
    }
    for (let i = begin, finished = begin; i < end; i++) {
      const row = rows[(unsorted[i] >>> 8) + depth];
      items[row < 0 ? finished++ : (childOfRow[row] as Branch).end++] = unsorted[i];
    }
    for (const child of children) childOfRow[child.row] = undefined;
    this.bytes += BRANCH_BYTES * (children.length + 1);
    // The copy has no spare capacity, which would otherwise take more memory than the branches.
    branch.children = children.length < 2 ? children.slice() : children.toSorted((a, b) => a.cost - b.cost);
    return branch.children;
  }
}

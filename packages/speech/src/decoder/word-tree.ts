import type { Vocabulary } from './vocabulary.ts';

// A branch is one unit of a tree of pronunciations, shared by all the words that begin alike. It is an
// index into `WordTree.branches`, where these fields follow. The root is branch 0.

/** The least cost of any word that passes here: the language model's look-ahead. */
export const COST = 0;
/** The codebook row of the unit's first frame. */
export const ROW = 1;
/** The range of `WordTree.items` that passes here; once the branch is grown, that ends here. */
export const ITEMS_BEGIN = 2;
export const ITEMS_END = 3;
/** The range of its children, cheapest first. Both are 0 until it is grown. */
export const CHILDREN_BEGIN = 4;
export const CHILDREN_END = 5;
/** Where the search last put this branch in its list of paths. */
export const SLOT = 6;
export const BRANCH_SIZE = 7;

/** The pronunciations of the words that may follow one history. */
export interface WordTree {
  branches: Int32Array;
  /** How much of `branches` is in use. */
  size: number;
  /** `at << 8 | cost`, where `at` is how far into `Vocabulary.rows` the pronunciation has been followed. */
  items: Int32Array;
}

const ROW_BITS = 20;
const ROW_MASK = (1 << ROW_BITS) - 1;

/**
 * Grows word trees only where the search goes. Growing a branch is one step of a radix sort: it groups
 * the branch's words by their next unit.
 */
export class TreeGrower {
  /** How much the trees have grown, in all. */
  grownBytes = 0;
  readonly #vocabulary: Vocabulary;
  readonly #items: Int32Array;
  readonly #itemRows: Int32Array;
  /** By row: a child's number of items, and then where its next item goes. All 0 between calls. */
  readonly #places: Int32Array;
  readonly #costs: Int32Array;
  readonly #children: Int32Array;

  constructor(vocabulary: Vocabulary, rowCount: number) {
    this.#vocabulary = vocabulary;
    this.#items = new Int32Array(vocabulary.starts.length);
    this.#itemRows = new Int32Array(vocabulary.starts.length);
    this.#places = new Int32Array(rowCount);
    this.#costs = new Int32Array(rowCount);
    this.#children = new Int32Array(rowCount);
  }

  /** A tree of a pause and the given `word << 8 | cost` entries. */
  plant(entries: Int32Array): WordTree {
    const { firstWays, starts, pause } = this.#vocabulary;
    const items = this.#items;
    let count = 0;
    items[count++] = starts[firstWays[pause]] << 8;
    for (let i = 0; i < entries.length; i++) {
      const word = entries[i] >> 8;
      for (let way = firstWays[word]; way < firstWays[word + 1]; way++) {
        items[count++] = (starts[way] << 8) | (entries[i] & 255);
      }
    }
    const branches = new Int32Array(BRANCH_SIZE);
    branches[ITEMS_END] = count;
    return { branches, size: BRANCH_SIZE, items: items.slice(0, count) };
  }

  /** This may replace `tree.branches`. */
  grow(tree: WordTree, branch: number): void {
    const { rows } = this.#vocabulary;
    const { items } = tree;
    const unsorted = this.#items;
    const itemRows = this.#itemRows;
    const places = this.#places;
    const costs = this.#costs;
    const children = this.#children;
    const end = tree.branches[branch + ITEMS_END];
    let next = tree.branches[branch + ITEMS_BEGIN];
    let itemCount = 0;
    let childCount = 0;
    for (let i = next; i < end; i++) {
      const item = items[i];
      const row = rows[item >>> 8];
      if (row < 0) {
        items[next++] = item;
        continue;
      }
      unsorted[itemCount] = item;
      itemRows[itemCount++] = row;
      if (places[row]++ === 0) {
        children[childCount++] = row;
        costs[row] = item & 255;
      } else costs[row] = Math.min(costs[row], item & 255);
    }
    for (let i = 0; i < childCount; i++) children[i] |= costs[children[i]] << ROW_BITS;
    if (childCount > 1) children.subarray(0, childCount).sort();

    const branches = this.#reserve(tree, childCount * BRANCH_SIZE);
    branches[branch + ITEMS_END] = next;
    branches[branch + CHILDREN_BEGIN] = tree.size;
    for (let i = 0; i < childCount; i++, tree.size += BRANCH_SIZE) {
      const row = children[i] & ROW_MASK;
      branches[tree.size + COST] = costs[row];
      branches[tree.size + ROW] = row;
      branches[tree.size + ITEMS_BEGIN] = next;
      next += places[row];
      branches[tree.size + ITEMS_END] = next;
      places[row] = branches[tree.size + ITEMS_BEGIN];
    }
    branches[branch + CHILDREN_END] = tree.size;
    for (let i = 0; i < itemCount; i++) items[places[itemRows[i]]++] = unsorted[i] + 256;
    for (let i = 0; i < childCount; i++) places[children[i] & ROW_MASK] = 0;
  }

  #reserve(tree: WordTree, more: number): Int32Array {
    if (tree.size + more > tree.branches.length) {
      const larger = new Int32Array(Math.ceil(1.3 * (tree.size + more)) + 8 * BRANCH_SIZE);
      larger.set(tree.branches);
      this.grownBytes += larger.byteLength - tree.branches.byteLength;
      tree.branches = larger;
    }
    return tree.branches;
  }
}

import type { Pronouncer } from '../language/pronouncer.ts';

export const MAX_ENTRIES = 5000;
const MAX_ENTRY_CHARACTERS = 120;

/** A list of the user's words or phrases, as a tree in which each step is one spoken word. */
export class ListNode {
  readonly root: ListNode;
  readonly spelling: string;
  readonly pronunciations: number[][] = [];
  readonly children = new Map<string, ListNode>();
  /** The entry that ends here, as the user typed it. */
  typed: string | undefined;
  /** How many entries pass here. */
  entryCount = 0;

  constructor(spelling = '', root?: ListNode) {
    this.spelling = spelling;
    this.root = root ?? this;
  }

  descendants(): ListNode[] {
    return [...this.children.values()].flatMap((child) => [child, ...child.descendants()]);
  }

  /** Of the longest entry from this word on, when said in the shortest way. */
  phoneCount(): number {
    const rest = Array.from(this.children.values(), (child) => child.phoneCount());
    return Math.min(...this.pronunciations.map(({ length }) => length)) + Math.max(0, ...rest);
  }

  /** The node that these words lead to, if they begin an entry. */
  follow(words: readonly { spelling: string }[]): ListNode | undefined {
    return words.reduce<ListNode | undefined>((node, { spelling }) => node?.children.get(spelling), this);
  }
}

/** Of entries that are said with the same words, the first gives the spelling. */
export function buildEntryList(entries: readonly string[], pronouncer: Pronouncer): ListNode {
  if (entries.length > MAX_ENTRIES) {
    throw new Error(`A list may have at most ${MAX_ENTRIES} entries, and this one has ${entries.length}.`);
  }
  const root = new ListNode();
  for (const entry of entries) {
    const typed = entry.trim().replace(/\s+/g, ' ');
    if (typed.length > MAX_ENTRY_CHARACTERS) {
      throw new Error(
        `The entry "${typed.slice(0, 30)}…" is over ${MAX_ENTRY_CHARACTERS} characters. List one word, name or phrase in each entry.`,
      );
    }
    let node = root;
    root.entryCount++;
    for (const { spelling, pronunciations } of pronouncer.read(typed)) {
      const child = node.children.get(spelling) ?? new ListNode(spelling, root);
      node.children.set(spelling, child);
      const known = new Set(child.pronunciations.map(String));
      child.pronunciations.push(...pronunciations.filter((phones) => !known.has(String(phones))));
      child.entryCount++;
      node = child;
    }
    node.typed ??= typed;
  }
  return root;
}

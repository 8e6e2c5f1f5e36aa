// The data parties tag their ids under a key that only they hold, new for each run. The collaborator merges
// the sorted tags, a chunk at a time, and tells each party which of its own were in every list.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { randomBytes } from '@noble/hashes/utils.js';
import { KEY_BYTES } from '../link/keys.ts';
import { COLLABORATOR, type Link, malformed, type Peers, receiveBytes } from '../link/link.ts';
import type { Table } from './table.ts';

const TAG_BYTES = 16;
const CHUNK_TAGS = 16_384;

async function idKey(peers: Peers): Promise<Uint8Array> {
  const [lead, ...others] = peers.dataParties;
  if (peers.self !== lead) return receiveBytes(peers.link(lead), 'id key', KEY_BYTES);
  const key = randomBytes(KEY_BYTES);
  for (const name of others) peers.link(name).send('id key', key);
  return key;
}

/** A data party's side. Returns how many rows matched. */
export async function matchIds(peers: Peers, table: Table): Promise<number> {
  const link = peers.link(COLLABORATOR);
  const keyed = hmac.create(sha256, await idKey(peers));
  const encoder = new TextEncoder();
  const tagOf = (id: string): Uint8Array =>
    keyed.clone().update(encoder.encode(id)).digest().subarray(0, TAG_BYTES);

  let matched = 0;
  let matchers: (() => void)[] = [];
  const chunk = new Uint8Array(CHUNK_TAGS * TAG_BYTES);
  const flush = async (): Promise<void> => {
    link.send('tags', chunk.slice(0, matchers.length * TAG_BYTES));
    const flags = await receiveBytes(link, 'matches', matchers.length);
    for (const match of matchers.filter((_, index) => flags[index])) {
      match();
      matched++;
    }
    matchers = [];
  };
  for (const { tag, match } of await table.tagged(tagOf)) {
    chunk.set(tag, matchers.length * TAG_BYTES);
    if (matchers.push(match) === CHUNK_TAGS) await flush();
  }
  await flush();
  return matched;
}

/** The collaborator's place in one party's list. A chunk that is not full is the last. */
class Cursor {
  readonly #link: Link;
  #tags: DataView = new DataView(new ArrayBuffer(0));
  #flags: Uint8Array | undefined;
  #at = 0;
  /** The current tag, if the chunk has one left. */
  tag: bigint | undefined;

  constructor(link: Link) {
    this.#link = link;
  }

  /** Answers a finished chunk and fetches the next. False at the end of the list. */
  async refill(): Promise<boolean> {
    while (this.tag === undefined) {
      if (this.#flags && this.#flags.length < CHUNK_TAGS) return false;
      if (this.#flags) this.#link.send('matches', this.#flags);
      const bytes = await this.#link.receive('tags');
      if (bytes.length % TAG_BYTES || bytes.length > CHUNK_TAGS * TAG_BYTES)
        throw malformed(this.#link, 'tags');
      this.#tags = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      this.#flags = new Uint8Array(bytes.length / TAG_BYTES);
      this.#moveTo(0);
    }
    return true;
  }

  pass(matched: boolean): void {
    if (this.#flags) this.#flags[this.#at] = Number(matched);
    this.#moveTo(this.#at + 1);
  }

  /** Whatever is left matches nothing. */
  async finish(): Promise<void> {
    do this.tag = undefined;
    while (await this.refill());
    if (this.#flags) this.#link.send('matches', this.#flags);
  }

  #moveTo(index: number): void {
    const at = index * TAG_BYTES;
    this.#at = index;
    this.tag =
      at < this.#tags.byteLength
        ? (this.#tags.getBigUint64(at) << 64n) | this.#tags.getBigUint64(at + 8)
        : undefined;
  }
}

/** The collaborator's side. Returns how many tags were in every list. */
export async function mergeTags(peers: Peers): Promise<number> {
  const cursors = peers.dataParties.map((name) => new Cursor(peers.link(name)));
  let matched = 0;
  while ((await Promise.all(cursors.map((cursor) => cursor.refill()))).every(Boolean)) {
    while (cursors.every(({ tag }) => tag !== undefined)) {
      const least = cursors.reduce((a, b) => ((b.tag as bigint) < (a.tag as bigint) ? b : a)).tag;
      const holders = cursors.filter(({ tag }) => tag === least);
      for (const cursor of holders) cursor.pass(holders.length === cursors.length);
      if (holders.length === cursors.length) matched++;
    }
  }
  await Promise.all(cursors.map((cursor) => cursor.finish()));
  return matched;
}

// Under a key that only they hold, new for each run, the data parties give each id a tag and split zero into one
// share for each party. The lead lists its tags and shares, and each other party hides its shares in an oblivious
// table. So the collaborator sees zero for an id that all have, and random numbers if any lacks it.
import { sha256 } from '@noble/hashes/sha2.js';
import { kmac256 } from '@noble/hashes/sha3-addons.js';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { publicError } from '../error.ts';
import { KEY_BYTES } from '../link/keys.ts';
import { COLLABORATOR, malformed, type Peers, receiveBytes } from '../link/link.ts';
import {
  isTableSize,
  lookUp,
  TABLE_KEY_BYTES,
  tableBytes,
  VALUE_BYTES,
  viewOf,
  writeTable,
} from './oblivious-table.ts';
import type { Table } from './table.ts';

/** Rows are matched a shard at a time, by the first byte of their tags, so that memory holds few of them. */
const SHARDS = 64;
/** The shard's byte, then a key of the table. */
const TAG_BYTES = 1 + TABLE_KEY_BYTES;
/** A tag, then a share. */
const ENTRY_BYTES = TAG_BYTES + VALUE_BYTES;

const keyOf = (entry: Uint8Array): Uint8Array => entry.subarray(1, TAG_BYTES);
const shareOf = (entry: Uint8Array): bigint => viewOf(entry).getBigUint64(TAG_BYTES);

/** The first `size` bytes of each part. */
function joined(parts: Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(parts.length * size);
  for (const [index, part] of parts.entries()) bytes.set(part.subarray(0, size), index * size);
  return bytes;
}

async function idKey(peers: Peers): Promise<Uint8Array> {
  const [lead, ...others] = peers.dataParties;
  if (peers.self !== lead) return receiveBytes(peers.link(lead), 'id key', KEY_BYTES);
  const key = randomBytes(KEY_BYTES);
  for (const name of others) peers.link(name).send('id key', key);
  return key;
}

/** Makes this party's entry for an id. The lead's share is the XOR of all the others'. */
function entryMaker({ self, dataParties }: Peers, key: Uint8Array): (id: string) => Uint8Array {
  const others = dataParties.slice(1);
  const keyed = kmac256.create(key, { dkLen: TAG_BYTES + others.length * VALUE_BYTES });
  const encoder = new TextEncoder();
  return (id) => {
    const drawn = keyed.clone().update(encoder.encode(id)).digest();
    const entry = new Uint8Array(ENTRY_BYTES);
    entry.set(drawn.subarray(0, TAG_BYTES));
    entry[0] %= SHARDS;
    for (const [index, name] of others.entries()) {
      if (self !== name && self !== dataParties[0]) continue;
      for (let at = TAG_BYTES; at < ENTRY_BYTES; at++) entry[at] ^= drawn[at + index * VALUE_BYTES];
    }
    return entry;
  };
}

/** A collaborator that told the parties of different rows would have ids disclosed, and rows mixed. */
async function confirm(peers: Peers, digest: Uint8Array): Promise<void> {
  const [lead, ...others] = peers.dataParties;
  if (peers.self !== lead) return peers.link(lead).send('matches digest', digest);
  for (const name of others) {
    if (
      bytesToHex(await receiveBytes(peers.link(name), 'matches digest', digest.length)) !== bytesToHex(digest)
    )
      throw publicError(`The collaborator told ${lead} and ${name} of different matches.`);
  }
}

/** A data party's side. Returns how many rows matched. */
export async function matchIds(peers: Peers, table: Table): Promise<number> {
  const link = peers.link(COLLABORATOR);
  const sorted = Iterator.from(await table.tagged(entryMaker(peers, await idKey(peers))));
  const digest = sha256.create();
  let matched = 0;
  for (let shard = 0, next = sorted.next(); shard < SHARDS; shard++) {
    const rows = [];
    for (; !next.done && next.value.tag[0] === shard; next = sorted.next()) rows.push(next.value);
    const entries = rows.map(({ tag }) => tag);
    if (peers.self === peers.dataParties[0]) link.send('tags', joined(entries, ENTRY_BYTES));
    else {
      // The size must not follow the shard's count, which goes up and down with the lead's where ids are shared.
      const pairs = entries.map((entry) => ({ key: keyOf(entry), value: shareOf(entry) }));
      link.send('table', writeTable(pairs, tableBytes(table.usableRows / SHARDS)));
    }

    const matches = await link.receive('matches');
    let at = 0;
    for (const { tag, match } of rows) {
      if (!tag.subarray(0, TAG_BYTES).every((byte, index) => byte === matches[at + index])) continue;
      match();
      at += TAG_BYTES;
    }
    if (at !== matches.length) throw malformed(link, 'matches');
    digest.update(matches);
    matched += at / TAG_BYTES;
  }
  await confirm(peers, digest.digest());
  return matched;
}

/** The collaborator's side. Returns how many ids every data party has. */
export async function findMatches(peers: Peers): Promise<number> {
  const [lead, ...others] = peers.dataParties.map((name) => peers.link(name));
  let matched = 0;
  for (let shard = 0; shard < SHARDS; shard++) {
    const list = await lead.receive('tags');
    if (list.length % ENTRY_BYTES !== 0) throw malformed(lead, 'tags');
    const tables: DataView[] = [];
    for (const link of others) {
      const bytes = await link.receive('table');
      if (!isTableSize(bytes.length)) throw malformed(link, 'table');
      tables.push(viewOf(bytes));
    }
    const matches = Array.from({ length: list.length / ENTRY_BYTES }, (_, index) =>
      list.subarray(index * ENTRY_BYTES, (index + 1) * ENTRY_BYTES),
    ).filter(
      (entry) => tables.reduce((sum, table) => sum ^ lookUp(table, keyOf(entry)), shareOf(entry)) === 0n,
    );
    const tags = joined(matches, TAG_BYTES);
    for (const link of [lead, ...others]) link.send('matches', tags);
    matched += matches.length;
  }
  return matched;
}

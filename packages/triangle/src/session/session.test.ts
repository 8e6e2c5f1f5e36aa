import { expect, test } from 'vitest';
import { uniformField } from '../field.ts';
import { COLLABORATOR, MODEL } from '../link/link.ts';
import { MemoryNetwork } from '../link/memory.ts';
import { runCollaborator } from './collaborator.ts';
import { type DataRole, runData } from './data.ts';
import { findMatches, matchIds } from './matching.ts';
import { PROPOSAL } from './messages.ts';
import { type Result, runModel } from './model.ts';
import { lookUp, viewOf } from './oblivious-table.ts';
import type { Table } from './table.ts';

function tableOf(field: string, rows: Record<string, number>): Table {
  const matched: string[] = [];
  return {
    fields: [uniformField(field, 0, 100)],
    usableRows: Object.keys(rows).length,
    tagged: async (tagOf) =>
      Object.keys(rows)
        .map((id) => ({ tag: tagOf(id), match: () => void matched.push(id) }))
        .sort((a, b) => Buffer.compare(a.tag, b.tag)),
    matched: () =>
      matched
        .sort()
        .map((id) => ({ id, row: [rows[id]] }))
        .values(),
  };
}

function start(shop: Partial<DataRole> = {}, wires = new MemoryNetwork(['bank', 'shop'])) {
  const results: Result[] = [];
  const data = { protocol: 'masked', approve: async () => {}, charge: () => {} } as const;
  const write = async (batch: Result[]): Promise<void> => void results.push(...batch);
  const done = Promise.all([
    runModel(wires.peersOf(MODEL), { protocol: 'masked', formula: '2*x + y', write, commit: async () => {} }),
    runCollaborator(wires.peersOf(COLLABORATOR), { protocol: 'masked' }),
    runData(wires.peersOf('bank'), {
      ...data,
      table: tableOf('x', { 'both-1': 1, 'only-bank': 2, 'both-2': 3 }),
    }),
    runData(wires.peersOf('shop'), {
      ...data,
      table: tableOf('y', { 'both-2': 10, 'only-shop': 20, 'both-1': 30 }),
      ...shop,
    }),
  ]);
  return { done, results, transcript: wires.transcript };
}

test('only matched ids travel, only to the model party, and tags are new in each run', async () => {
  const runs = [start(), start()];
  await Promise.all(runs.map(({ done }) => done));
  const [{ results, transcript }] = runs;
  expect(results).toEqual([
    ['both-1', '32'],
    ['both-2', '16'],
  ]);
  const readers = (text: string): string[] =>
    transcript.filter(({ bytes }) => Buffer.from(bytes).includes(text)).map(({ to }) => to);
  expect(readers('only-')).toEqual([]);
  expect(readers('both-')).toEqual([MODEL]);
  expect(transcript.filter(({ label }) => label === 'id key').map(({ to }) => to)).toEqual(['shop']);
  const tags = runs.flatMap((run) => run.transcript.filter(({ label }) => label === 'tags'));
  expect(
    new Set(tags.flatMap(({ bytes }) => Buffer.from(bytes).toString('hex').match(/.{42}/g) ?? [])).size,
  ).toBe(6);
});

test('nothing is computed, and no id is sent, unless every data party approves', async () => {
  const { done, transcript } = start({
    approve: async (terms) => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      throw new Error(JSON.stringify(terms));
    },
  });
  await expect(done).rejects.toThrow('{"fields":["y"],"resultBits":9,"rows":2}');
  const labels = new Set(transcript.map(({ label }) => label));
  expect(labels).toEqual(
    new Set([
      'greeting',
      'fields',
      'proposal',
      'id key',
      'tags',
      'table',
      'matches',
      'matches digest',
      'approval',
    ]),
  );
});

test('a data party that cannot record the bits sends nothing of its rows', async () => {
  const { done, transcript } = start({
    charge: () => {
      throw new Error('disk full');
    },
  });
  await expect(done).rejects.toThrow('disk full');
  expect(transcript.filter(({ label }) => label === 'input share' || label === 'result share')).toEqual([]);
});

test('the model party cannot promise one data party fewer bits than another', async () => {
  const wires = new MemoryNetwork(['bank', 'shop']);
  PROPOSAL.send(wires.peersOf(MODEL).link('shop'), { resultBits: 1, fieldCounts: [1, 1] });
  await expect(start({}, wires).done).rejects.toThrow(/different terms/);
});

test('a weak protocol, a shared column and an empty match each stop the run', async () => {
  await expect(start({ protocol: 'insecure-ratios' }).done).rejects.toThrow(/different protocols/);
  await expect(start({ table: tableOf('x', {}) }).done).rejects.toThrow(
    /"x" is in two files, bank's and shop's/,
  );
  await expect(start({ table: tableOf('y', { other: 1 }) }).done).rejects.toThrow(/No id/);
});

const multiples = (step: number, count: number): Table =>
  tableOf('x', Object.fromEntries(Array.from({ length: count }, (_, index) => [index * step, 0])));

function match(tables: Record<string, Table>, wires: MemoryNetwork): Promise<number[]> {
  return Promise.all([
    findMatches(wires.peersOf(COLLABORATOR)),
    ...Object.entries(tables).map(([name, table]) => matchIds(wires.peersOf(name), table)),
  ]);
}

test('three lists of unequal length are matched', async () => {
  const tables = { a: multiples(1, 5000), b: multiples(2, 20_000), c: multiples(3, 500) };
  expect(await match(tables, new MemoryNetwork(['a', 'b', 'c']))).toEqual([250, 250, 250, 250]);
  for (const table of Object.values(tables)) {
    expect(Iterator.from(table.matched()).every(({ id }) => Number(id) % 6 === 0 && Number(id) < 1500)).toBe(
      true,
    );
  }
});

test('the collaborator cannot see which ids only some of the lists share', async () => {
  const wires = new MemoryNetwork(['a', 'b', 'c', 'd']);
  const tables = { a: multiples(1, 600), b: multiples(1, 600), c: multiples(1, 600), d: multiples(3, 10) };
  await match(tables, wires);
  const sent = (party: string): Uint8Array[] =>
    wires.transcript
      .filter(({ from, to }) => from === party && to === COLLABORATOR)
      .map(({ bytes }) => bytes);
  const hidden = ['b', 'c', 'd'].map(sent);
  for (const shards of hidden) expect(new Set(shards.map(({ length }) => length)).size).toBe(1);

  // For each of the lead's ids, every XOR of the four numbers that the collaborator can get.
  const sums = sent('a').flatMap((list, shard) =>
    Array.from({ length: list.length / 21 }, (_, index) => {
      const entry = list.subarray(21 * index, 21 * (index + 1));
      const shares = hidden.map((shards) => lookUp(viewOf(shards[shard]), entry.subarray(1, 13)));
      return [viewOf(entry).getBigUint64(13), ...shares]
        .reduce((all, share) => all.concat(all.map((sum) => sum ^ share)), [0n])
        .slice(1);
    }),
  );
  expect(sums).toHaveLength(600);
  expect(sums.filter((row) => row.includes(0n)).map((row) => row.indexOf(0n))).toEqual(
    new Array(10).fill(14),
  );
  const unmatched = sums.filter((row) => !row.includes(0n)).flat();
  expect(new Set(unmatched).size).toBe(unmatched.length);
});

test('a collaborator that tells the lead of other matches than the rest is caught', async () => {
  const wires = new MemoryNetwork(['a', 'b']);
  const peers = wires.peersOf(COLLABORATOR);
  const parties = Promise.all(['a', 'b'].map((name) => matchIds(wires.peersOf(name), multiples(1, 1))));
  for (let shard = 0; shard < 64; shard++) {
    peers.link('a').send('matches', (await peers.link('a').receive('tags')).subarray(0, 13));
    peers.link('b').send('matches', new Uint8Array());
  }
  await expect(parties).rejects.toThrow('told a and b of different matches');
});

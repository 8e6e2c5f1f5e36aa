import { expect, test } from 'vitest';
import { uniformField } from '../field.ts';
import { COLLABORATOR, MODEL } from '../link/link.ts';
import { MemoryNetwork } from '../link/memory.ts';
import { runCollaborator } from './collaborator.ts';
import { type DataRole, runData } from './data.ts';
import { matchIds, mergeTags } from './matching.ts';
import { PROPOSAL } from './messages.ts';
import { type Result, runModel } from './model.ts';
import type { Table } from './table.ts';

function tableOf(field: string, rows: Record<string, number>): Table {
  const matched: string[] = [];
  return {
    fields: [uniformField(field, 0, 100)],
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
  expect(new Set(tags.flatMap(({ bytes }) => Buffer.from(bytes).toString('hex').match(/.{32}/g))).size).toBe(
    8,
  );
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
    new Set(['greeting', 'fields', 'proposal', 'id key', 'tags', 'matches', 'approval']),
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

test('three lists are matched across chunks, one of them ending just at a chunk', async () => {
  const wires = new MemoryNetwork(['a', 'b', 'c']);
  const multiples = (step: number, count: number): Table =>
    tableOf('x', Object.fromEntries(Array.from({ length: count }, (_, index) => [index * step, 0])));
  const tables = { a: multiples(1, 20_000), b: multiples(2, 16_384), c: multiples(3, 500) };
  const counts = await Promise.all([
    mergeTags(wires.peersOf(COLLABORATOR)),
    ...Object.entries(tables).map(([name, table]) => matchIds(wires.peersOf(name), table)),
  ]);
  expect(counts).toEqual([250, 250, 250, 250]);
  for (const table of Object.values(tables)) {
    expect(Iterator.from(table.matched()).every(({ id }) => Number(id) % 6 === 0 && Number(id) < 1500)).toBe(
      true,
    );
  }
});

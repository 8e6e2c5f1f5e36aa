import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { DiskTable } from './disk-table.ts';
import type { TableOptions } from './rows.ts';

const folder = mkdtempSync(join(tmpdir(), 'triangle-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(content: string | Buffer, options: Partial<TableOptions> = {}): Promise<DiskTable> {
  writeFileSync(join(folder, 'a.csv'), content);
  const table = await DiskTable.read(join(folder, 'a.csv'), { id: 'id', fields: ['x'], ...options });
  for (const { match } of await table.tagged((id) => Buffer.from(id))) match();
  return table;
}

const values = (table: DiskTable): [string, number][] =>
  [...table.matched()].map(({ id, row }) => [id, row[0] / 10 ** table.fields[0].decimals]);

test.each<[string, string | Buffer]>([
  ['plain', 'id,x\n007,1234.5\n7,-2'],
  ['a byte-order mark and CRLF', '\uFEFFID,X\r\n007,1234.50\r\n7,-2\r\n'],
  ['UTF-16 with tabs', Buffer.from('\uFEFFid\tx\r\n007\t1234.5\r\n7\t-2\r\n', 'utf16le')],
  ['semicolons and decimal commas', 'sep=;\nid;x\n007;1.234,5\n7;-2\n'],
  ['a title, empty rows and empty columns', 'Report,,\n,,\nid,x,\n007,1234.5,\n,,\n\n7,-2,\n'],
  ['currency and grouping', 'x,note,id\n"$1,234.50","a, ""b""\nc",007\n($2),,7\n'],
  ['a total', 'id,x\n007,1234.5\n7,-2\nTotal,1232.5\n'],
  ['spaces and exponents', 'id, x\n007, 1.2345E+03\n 7 , −2\n'],
])('reads a file with %s', async (_, content) => {
  expect(values(await read(content))).toEqual([
    ['7', -2],
    ['007', 1234.5],
  ]);
});

test.each<[string | Buffer, RegExp]>([
  ['id,x\na,1\nb,2\na,\n', /duplicate id: "a" is on lines 2 and 4/],
  ['id,x\na,"1,234"\n', /line 2, column "x": "1,234" is an ambiguous number/],
  ['id;x\na;1.234\n', /ambiguous/],
  ['id,x\na,1.234\nb,"2,5"\n', /"1.234" is an ambiguous/],
  ['id,x\na,1,234\n', /line 2 has more cells/],
  ['id,x\na,12%\n', /"12%" is not a number/],
  ['id,x\na,0x10\n', /not a number/],
  ['id,x\na,0.30000000000000004\n', /--round/],
  ['id,x\na,1e14\nb,0.01\n', /more than 15 digits/],
  ['id,x,x\na,1,2\n', /two columns named "x"/],
  ['id,y\na,1\n', /no column "x". It has: id, y/],
  ['name,x\na,1\n', /no header with a column "id"/],
  ['', /no header/],
  ['id,x\na,\n', /no usable row. On line 2, x is blank/],
  ['id,x\na,1\n"b,2\n', /not valid CSV/],
  [Buffer.from('id,x\ncafé,1\n', 'latin1'), /not UTF-8/],
])('names what is wrong with %j', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('--decimal settles an ambiguous number, and --round a long one', async () => {
  expect(values(await read('id;x\na;1,234\n', { decimal: 'point' }))).toEqual([['a', 1234]]);
  expect(values(await read('id;x\na;1,234\n', { decimal: 'comma' }))).toEqual([['a', 1.234]]);
  expect(values(await read('id,x\na,-1.00500000000000001\n', { round: 2 }))).toEqual([['a', -1.01]]);
});

test('a blank or out-of-range cell skips its row, which leaves no mark on what is published', async () => {
  const ranges = new Map([['x', { low: 0, high: 100, decimals: 0 }]]);
  const table = await read('id,x\na,100\nb,\nc,100.001\n,5\ne\n', { ranges });
  expect(values(table)).toEqual([['a', 100]]);
  expect([...table.leftOut()].map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '3 x is blank',
    '4 x is outside 0..100',
    '5 the id is blank',
    '6 it has fewer cells than the header',
  ]);
  expect(table.fields).toEqual([
    { name: 'x', decimals: 0, low: 0, high: 100, histogram: [{ upTo: 100, percent: 100 }] },
  ]);
});

test('an undeclared range is rounded outward', async () => {
  expect((await read('id,x\na,23\nb,67\n')).fields[0]).toMatchObject({ low: 20, high: 80 });
});

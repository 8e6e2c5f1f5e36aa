import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCalibration } from './calibration.ts';
import { calibratedRange, sampleShape, splitSamples } from './samples.ts';

async function read(name: string, contents: string | Uint8Array) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'sotto-calibration-'));
  writeFileSync(join(folder.path, name), contents);
  return await readCalibration(join(folder.path, name));
}

function npy(type: string, data: ArrayBufferView, order = 'False'): Buffer {
  const header = `{'descr': '${type}', 'fortran_order': ${order}, 'shape': (2, 3), }`.padEnd(117);
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}\n`, 'latin1'),
    new Uint8Array(data.buffer),
  ]);
}

const NUMBERS = [1, 20, 3, 4, 5, 0];

test.each([
  ['a.npy', npy('<f4', new Float32Array(NUMBERS))],
  ['a.npy', npy('|u1', new Uint8Array(NUMBERS))],
  ['a.npy', npy('<i8', BigInt64Array.from(NUMBERS, BigInt))],
  ['a.npy', npy('<f8', Float64Array.of(1, 4, 20, 5, 3, 0), 'True')],
  ['a.csv', '1,20,3\n4,5,0'],
  ['A.CSV', '\uFEFFMy data\r\nheight;"weight, kg";age\r\n1;20;3\r\n;;\r\n"4"; 5 ;0\r\n\r\n'],
  ['a.csv', '1,20,,3,\n4,5,,0,\n'],
  ['a.csv', '0,1,2\n1.0,20.0,3.0\n4.0,5.0,0.0\n'],
  ['a.txt', '# from savetxt\n1.0e+00 2.0e+01 3.0e+00\n4.0e+00 5.0e+00 0.0e+00\n'],
])('%s, form %#, gives the same samples', async (name, contents) => {
  expect(await read(name, contents)).toEqual({ shape: [2, 3], values: new Float32Array(NUMBERS) });
});

test.each([
  ['a.npy', npy('<f4', new Float32Array(4)), '4 of its 6 numbers'],
  ['a.npy', npy('<c8', new Float32Array(12)), 'real numbers'],
  ['a.npy', npy('|O', new Float32Array(6)), 'numpy.save'],
  ['a.npz', 'PK', 'one array in .npy'],
  ['a.csv', '1,2\n3,\n', 'line 2 has "" in column 2'],
  ['a.csv', '1,2\n#N/A,4\n', 'line 2 has "#N/A" in column 1'],
  ['a.csv', '1;2\n3,5;4\n', 'Decimals take a point'],
  ['a.csv', ',a,b\n0,1,2\n', 'index=False'],
  ['a.csv', Buffer.from('1,2\n', 'utf16le'), 'not UTF-8'],
])('%s, form %#, is refused with its cause', async (name, contents, cause) => {
  await expect(read(name, contents)).rejects.toThrow(cause);
});

test("samples must have the model's shape, or be flat", () => {
  const shapeOf = (declared: (number | undefined)[], shape: number[], fill = 0) =>
    sampleShape(declared, { shape, values: new Float32Array(shape.reduce((a, b) => a * b)).fill(fill) });
  expect(shapeOf([1, 4, 5], [40, 4, 5])).toEqual([1, 4, 5]);
  expect(shapeOf([3, 4, 5], [40, 60])).toEqual([3, 4, 5]);
  expect(shapeOf([3, undefined], [40, 3, 9])).toEqual([3, 9]);
  expect(() => shapeOf([3, 4, 5], [40, 4, 5, 3])).toThrow('order of axes');
  expect(() => shapeOf([3], [40, 4])).toThrow('without labels');
  expect(() => shapeOf([3], [5, 3])).toThrow('at least 32');
  expect(() => shapeOf([3], [40, 3], Number.NaN)).toThrow('sample 1 holds NaN');
});

test.each([40, 5000])('a quarter of %i samples is held out from all fitting', (count) => {
  const { fitted, heldOut } = splitSamples(
    Float32Array.from({ length: count }, (_, row) => row),
    1,
  );
  expect(fitted).toHaveLength(3 * heldOut.length);
  expect(new Set([...fitted, ...heldOut]).size).toBe(Math.min(count, 2048));
});

test('each input has its own range, but those that are mostly at rest share one', () => {
  const rows = Float32Array.of(20, 0, 0, 1000, 30, 0, 0, 2000, 40, 1, 0, 3000);
  expect(calibratedRange(rows, 4)).toEqual({ low: [10, -0.5, -0.5, 0], high: [50, 1.5, 1.5, 3300] });
  expect(() => calibratedRange(rows, 4, [0, 255])).toThrow('outside the stated range');
});

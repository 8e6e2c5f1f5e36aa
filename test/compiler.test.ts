// From an export to a served bundle, and through the SDK.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Server, startServer } from '@sotto/backend';
import { TensorClient } from '@sotto/client';
import { type CompileOptions, compile } from '@sotto/compiler';
import { stagesOf } from '@sotto/dpn-core';
import { presetNamed } from '@sotto/he-codec';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { MAIN, run } from '../apps/cli/src/testing/rig.ts';
import { fixture, type GraphWriter, graphOf, noise } from '../packages/compiler/fixtures/graphs.ts';

const compileOn = (onnx: Uint8Array, size: number, options: Partial<CompileOptions> = {}) =>
  compile(onnx, { calibration: { shape: [400, size], values: noise(1, 400 * size) }, trials: 4, ...options });

/** A square, and then residual layers, each of which adds a tenth of a square. */
const tower = (layers: number) =>
  graphOf([8], (g) => {
    const block = (x: string): string => {
      const z = g.dense(x, 8, 8);
      return g.node('Add', [x, g.node('Mul', [g.node('Mul', [z, z]), g.floats([1], [0.1])])]);
    };
    return Array.from({ length: layers - 2 }).reduce(block, g.node('Mul', ['x', 'x']));
  });

describe('compile', () => {
  test.each([
    ['torch-image', 98],
    ['torch-sequence-traced', 48],
  ])('%s runs under encryption in the small preset', async (name, size) => {
    const { report } = await compileOn(fixture(name), size);
    expect(report).toMatchObject({ preset: 'ckks-8192', layers: 4, replacements: [] });
    expect(report.encrypted.error).toBeLessThan(0.05);
  });

  test('the paired preset can be asked for', async () => {
    const onnx = graphOf([6], (g) => {
      const z = g.dense('x', 6, 128);
      return g.dense(g.node('Mul', [z, z]), 128, 2);
    });
    const { plan, report } = await compileOn(onnx, 6, { preset: presetNamed('ckks-8192-paired') });
    expect(stagesOf(plan)[0].isPaired).toBe(true);
    expect(report.encrypted.error).toBeLessThan(0.05);
  });

  test('a network that is too deep for the small preset gets the deep one', async () => {
    const { report } = await compileOn(tower(10), 8, { trials: 2 });
    expect(report).toMatchObject({ preset: 'ckks-16384', layers: 10 });
    expect(report.encrypted.error).toBeLessThan(0.03);
    await expect(compileOn(tower(11), 8)).rejects.toThrow(
      /too deep from the Mul node "Mul\d+".*ckks-16384.*models\/acoustic/,
    );
  });

  test('so does one that needs more precision', async () => {
    const { report } = await compileOn(tower(3), 8, { maxError: 0.001, trials: 2 });
    expect(report.preset).toBe('ckks-16384');
    expect(report.encrypted.error).toBeLessThan(0.001);
    await expect(
      compileOn(tower(3), 8, { maxError: 0.001, preset: presetNamed('ckks-8192') }),
    ).rejects.toThrow(/noise of the 3 layers/);
  });

  test("a fitted polynomial is the default, and the patent's cubic can be asked for", async () => {
    const sigmoids = (g: GraphWriter) =>
      g.dense(g.node('Sigmoid', [g.dense(g.node('Mul', ['x', g.floats([1], [1.5])]), 6, 8)]), 8, 2);
    const [fitted, patent] = [
      await compileOn(graphOf([6], sigmoids), 6),
      await compileOn(graphOf([6], sigmoids), 6, { activations: 'patent' }),
    ];
    expect([fitted, patent].map(({ report }) => report.replacements[0].by)).toEqual([
      'a fitted quartic',
      "the patent's cubic",
    ]);
    expect(fitted.report.polynomial.error).toBeLessThan(patent.report.polynomial.error);
    expect(patent.report.encrypted.error).toBeLessThan(0.1);
  });

  test('a unit that weight decay has all but silenced does no harm', async () => {
    const onnx = graphOf([6], (g) => {
      const z = g.node('Mul', [g.dense('x', 6, 4), g.floats([4], [1, 1, 1e-12, 0])]);
      return g.dense(g.node('Tanh', [z]), 4, 2);
    });
    const { report } = await compileOn(onnx, 6, { activations: 'quartic', preset: presetNamed('ckks-8192') });
    expect(report.encrypted.error).toBeLessThan(0.05);
  });

  test('a replacement that ruins the outputs is an error that names its node', async () => {
    await expect(compileOn(fixture('torch-conventional'), 36)).rejects.toThrow(
      /MaxPool node "node_max_pool2d".*ruins the outputs.*retrain/,
    );
  });
});

describe('sotto compile, and the SDK', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sotto-compile-'));
  const [model, data, models] = ['model.onnx', 'data.csv', 'models'].map((name) => join(folder, name));
  const onnx = fixture('keras-image-tensorflow');
  const sotto = (...args: string[]) => run([MAIN, 'compile', model, '--calibration', data, ...args]);
  const sample = noise(2, 98);
  let server: Server;
  let client: TensorClient;
  afterAll(async () => {
    client?.close();
    await server?.close();
    rmSync(folder, { recursive: true });
  });
  beforeAll(() => {
    writeFileSync(model, onnx);
    writeFileSync(
      data,
      Array.from({ length: 40 }, (_, row) =>
        noise(3, 40 * 98)
          .subarray(98 * row, 98 * row + 98)
          .join(),
      ).join('\n'),
    );
  });

  test('the command reports, and writes a bundle that the server serves', async () => {
    const { stdout, stderr, status } = await sotto('--output', join(models, 'My Net'), '--range', '-1,1');
    expect([stderr, status]).toEqual(['', 0]);
    for (const line of [
      /^Depth +2 linear/m,
      /^Keys +6.4 MB/m,
      /^Messages +\d+ kB up/m,
      /^Time +\d+ ms/m,
      /^Encrypted +[\d.]+% from onnxruntime/m,
    ])
      expect(stdout).toMatch(line);
    server = await startServer({ models, threads: 1 });
    client = await TensorClient.open({ server: server.url, model: stdout.trim().slice(-64) });
    expect([client.inputShape, client.outputShape]).toEqual([[7, 7, 2], [5]]);
  });

  test('the client applies the softmax, and gets what onnxruntime gets', async () => {
    const session = await InferenceSession.create(onnx, { intraOpNumThreads: 1 });
    const [{ data: expected }] = Object.values(
      await session.run({ [session.inputNames[0]]: new Tensor(sample, [1, 7, 7, 2]) }),
    );
    expect([...(await client.run(sample))]).toEqual(
      Array.from(expected as Float32Array, (p) => expect.closeTo(p, 1)),
    );
  });

  test('rounding hides the noise, so that fresh encryptions come to give the very same outputs', async () => {
    const runs: string[] = [];
    for (let i = 0; i < 40 && new Set(runs).size === runs.length; i++)
      runs.push((await client.run(sample)).join());
    expect(new Set(runs).size).toBeLessThan(runs.length);
  });

  test('input outside the calibrated range, or of another size, is refused before anything is sent', async () => {
    using fetched = vi.spyOn(globalThis, 'fetch');
    for (const bad of [
      sample.with(7, 1.01),
      sample.with(0, Number.NaN),
      sample.subarray(1),
      [...sample].map(String),
    ])
      await expect(client.run(bad as Float32Array)).rejects.toMatchObject({ code: 'bad-input' });
    await expect(client.run(sample.with(7, 255))).rejects.toThrow(
      'Number 7 of the input is not within -1 to 1',
    );
    expect(fetched).not.toHaveBeenCalled();
  });

  test('only a pinned bundle is run, and a closed client runs nothing', async () => {
    await expect(TensorClient.open({ server: server.url, model: 'my-net' })).rejects.toMatchObject({
      code: 'bad-input',
    });
    await expect(TensorClient.open({ server: server.url, model: '0'.repeat(64) })).rejects.toMatchObject({
      code: 'model-missing',
    });
    client.close();
    await expect(client.run(sample)).rejects.toMatchObject({ code: 'aborted' });
  });

  test('a refused network leaves no folder', async () => {
    writeFileSync(
      model,
      graphOf([98], (g) => g.node('Sin', ['x'])),
    );
    const { stderr, status } = await sotto('--output', join(folder, 'refused'));
    expect([status, existsSync(join(folder, 'refused'))]).toEqual([1, false]);
    expect(stderr).toMatch(/^sotto: The Sin node "Sin0" cannot be compiled/);
  });
});

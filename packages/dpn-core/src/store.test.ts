import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { parseManifest } from './manifest.ts';
import { MAX_WEIGHTS, weightCount } from './plan.ts';
import { decodeWeights, readBundle, readBundles, writeBundle } from './store.ts';

const runs = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const root = await mkdtemp(join(tmpdir(), 'sotto-bundles-'));
afterAll(() => rm(root, { recursive: true }));

const port = { channels: 8, ciphertexts: 1, scale: 1000, limit: 4 };
const layer = { babySteps: [0, 8], giantSteps: 2, outputs: 1 };
const plan = {
  preset: 'ckks-8192',
  period: 8,
  contextFrames: 2,
  input: { ...port, level: 3 },
  layers: [
    { ...layer, level: 3, next: [{ product: [0, 0], carry: { input: 0, step: 8 } }] },
    { ...layer, level: 2, next: [] },
  ],
  output: { ...port, level: 1 },
};
const weights = Int32Array.from({ length: weightCount(plan) }, (_, i) => (i - 40) * 1001);
const contents = {
  name: 'tiny',
  plan,
  weights,
  task: { kind: 'test', extra: 1 },
  files: { 'notes.txt': Buffer.from('hello'), 'network.onnx': Buffer.from('levels and indices') },
};
const hash = await writeBundle(join(root, 'sound'), contents);
const manifestBytes = await readFile(join(root, 'sound/bundle.json'));

const edited = (edit) => {
  const manifest = JSON.parse(manifestBytes.toString());
  edit(manifest);
  return Buffer.from(JSON.stringify(manifest));
};

test('a bundle opens as it was written, and offers clients all but its weights', async () => {
  const bundle = await readBundle(join(root, 'sound'));
  expect(bundle).toMatchObject({ hash, weights, manifest: { plan, task: contents.task } });
  expect([...bundle.files.keys()].sort()).toEqual(['bundle.json', 'notes.txt']);
});

test('a damaged bundle is named, and the others are read', async () => {
  await writeBundle(join(root, 'damaged'), contents);
  await writeFile(join(root, 'damaged/notes.txt'), 'jello');
  const { bundles, damaged } = await readBundles(root);
  expect(bundles.map((bundle) => bundle.hash)).toEqual([hash]);
  expect(damaged).toEqual([
    { folder: join(root, 'damaged'), reason: expect.stringContaining('notes.txt does not match') },
  ]);
});

test.each([
  ['another release', (m) => Object.assign(m, { format: 2 })],
  ['built-in preset', (m) => Object.assign(m.plan, { preset: 'weak' })],
  ['files', (m) => Object.assign(m.files, { '../secret': m.files['notes.txt'] })],
  ['files', (m) => Object.assign(m.files, { 'https://other.example/x': m.files['notes.txt'] })],
  ['power of two', (m) => Object.assign(m.plan, { period: 12 })],
  ['uses up no prime', (m) => Object.assign(m.plan.output, { level: 2 })],
  ['does not have', (m) => Object.assign(m.plan.layers[0].next[0], { product: [0, 1] })],
])('a manifest is refused, naming "%s"', (cause, edit) => {
  expect(() => parseManifest(edited(edit))).toThrow(cause);
});

const damageTo = (bytes) =>
  fc.oneof(
    fc.nat(bytes.length - 1).map((end) => bytes.subarray(0, end)),
    fc
      .tuple(fc.nat(bytes.length - 1), fc.nat(7))
      .map(([at, bit]) => bytes.map((byte, i) => (i === at ? byte ^ (1 << bit) : byte))),
    fc.uint8Array({ maxLength: 2000 }).map((more) => Buffer.concat([bytes, more])),
  );

/** A parser may refuse, with a message of its own or its library's, but must not trip over the input. */
const refusesOr = (check) => (input) => {
  try {
    return check(input);
  } catch (error) {
    return !(error instanceof TypeError);
  }
};

test('a damaged manifest is refused, or describes a plan of bounded size', { timeout: 0 }, () => {
  const text = manifestBytes.toString();
  const numbers = [...text.matchAll(/(?<=[:,[])\d+/g)];
  const outOfRange = fc
    .tuple(fc.constantFrom(...numbers), fc.oneof(fc.integer(), fc.nat(300), fc.double(), fc.jsonValue()))
    .map(([match, value]) =>
      Buffer.from(
        text.slice(0, match.index) + JSON.stringify(value) + text.slice(match.index + match[0].length),
      ),
    );
  const isBounded = (bytes) => weightCount(parseManifest(bytes).plan) <= MAX_WEIGHTS;
  fc.assert(fc.property(fc.oneof(damageTo(manifestBytes), outOfRange), refusesOr(isBounded)), runs);
});

test('damaged weights are refused, or unchanged', { timeout: 0 }, () => {
  expect(() => decodeWeights(plan, gzipSync(new Uint8Array(10_000_000)))).toThrow('larger than');
  const isUnchanged = (bytes) => decodeWeights(plan, bytes).every((weight, i) => weight === weights[i]);
  fc.assert(fc.property(damageTo(gzipSync(weights)), refusesOr(isUnchanged)), runs);
});

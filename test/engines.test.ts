// One suite for every engine: each runs the same plans, and is held to the clear engine and to onnxruntime.
import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { SecretKey } from '@sotto/client/secret-key';
import { importOnnx, planNetwork } from '@sotto/compiler';
import { ClearEngine, framesPerBlock, isRuined, stagesOf } from '@sotto/dpn-core';
import { readBundle } from '@sotto/dpn-core/store';
import { decodeKeys, decodeReply, encodeKeys, encodeRequest, mergeKeys, presetNamed } from '@sotto/he-codec';
import { KeyPreparer, SimdPool } from '@sotto/he-engine';
import { SealEngine } from '@sotto/he-engine/seal';
import { afterAll, describe, expect, test } from 'vitest';
import { requestAdapter, requestDevice } from '../packages/he-engine/src/webgpu/adapter.ts';
import { WebGpuEngine } from '../packages/he-engine/src/webgpu/webgpu-engine.ts';
import './insecure-seed.ts';
import { randomOnnx, randomValues, relativeError, runOnnx, seededRandom } from './random-network.ts';
import { useSwiftShader } from './swiftshader.ts';

async function clientOf(preset) {
  const key = await SecretKey.create(preset);
  const sealKeys = key.evaluationKeys();
  return { preset, key, sealKeys, keyMessage: encodeKeys(preset, mergeKeys(preset, sealKeys)) };
}

const clients = {};
for (const name of ['ckks-8192', 'ckks-8192-paired']) clients[name] = await clientOf(presetNamed(name));
const pool = new SimdPool(1);
// Without its failover, so that the CPU cannot answer for it.
const gpu = useSwiftShader()
  ? new WebGpuEngine(await requestDevice(await requestAdapter()), pool, { threads: 1, batchBlocks: 1 })
  : undefined;
afterAll(() => Promise.all([pool.close(), gpu?.close()]));

const overTheWire = (engine) => async (model, request) => {
  const { preset, keyMessage } = clients[model.plan.preset];
  const reply = await engine.run(
    model,
    await engine.prepareKeys(keyMessage),
    encodeRequest(preset, model.plan.input, request),
  );
  return decodeReply(preset, model.plan.output, reply);
};
const ENGINES = {
  simd: overTheWire(pool),
  seal: async ({ plan, weights }, request) => {
    using engine = await SealEngine.create(plan, weights, clients[plan.preset].sealKeys);
    return engine.run(request);
  },
  ...(gpu && {
    webgpu: async (model, request) => {
      const reply = await overTheWire(gpu)(model, request);
      expect(isDeepStrictEqual(reply, await overTheWire(pool)(model, request))).toBe(true);
      return reply;
    },
  }),
};

function randomModel(seed, period, channels, layers, preset = 'ckks-8192') {
  const onnx = randomOnnx(seed, channels, layers);
  const random = seededRandom(seed);
  const calibration = randomValues(random, 400 * channels);
  const planned = planNetwork(importOnnx(onnx), {
    preset: presetNamed(preset),
    period,
    calibration,
    inputLimit: 4,
    outputLimit: 30,
  });
  return {
    ...planned,
    hash: `random ${seed}`,
    onnx,
    block: randomValues(random, framesPerBlock(planned.plan) * channels),
  };
}

async function shippedModel() {
  const folder = `${import.meta.dirname}/../models/bundles/dictation`;
  const { hash, manifest, weights } = await readBundle(folder);
  const block = new Float32Array(new Uint8Array(await readFile(`${folder}/calibration.bin`)).buffer, 0, 4096);
  return {
    hash,
    plan: manifest.plan,
    weights,
    leadFrames: 0,
    onnx: await readFile(`${folder}/network.onnx`),
    block,
  };
}

/** Precisions are the rms of the difference over the rms of the outputs. */
const MODELS = [
  {
    name: 'one linear layer',
    precision: 0.01,
    load: () => randomModel(1, 64, 10, [{ outputs: 70, taps: 1 }]),
  },
  {
    name: 'full and dilated kernels on a short period',
    precision: 0.05,
    load: () =>
      randomModel(2, 16, 20, [
        { outputs: 24, taps: 2, dilation: 2 },
        { outputs: 24, taps: 3, skip: 2 },
        { outputs: 5, taps: 1 },
      ]),
  },
  {
    name: 'every level, with skips',
    precision: 0.08,
    load: () =>
      randomModel(
        3,
        32,
        32,
        [undefined, 0, 1, undefined, 1, undefined].map((skip) => ({
          outputs: 32,
          taps: 2,
          staircase: 32,
          skip,
        })),
      ),
  },
  {
    name: 'paired outputs, at the top level and below it, around a layer with an odd number of them',
    precision: 0.08,
    paired: [true, true, false, true, false],
    load: () =>
      randomModel(
        5,
        8,
        8,
        [
          { outputs: 32, taps: 2 },
          { outputs: 32, taps: 2, staircase: 8, skip: 1 },
          { outputs: 8, taps: 1 },
          { outputs: 16, taps: 1 },
          { outputs: 16, taps: 1 },
        ],
        'ckks-8192-paired',
      ),
  },
  { name: 'the shipped model', precision: 0.1, load: shippedModel },
];

describe.each(MODELS)('$name, within $precision', async ({ precision, paired, load }) => {
  const model = await load();
  const { plan, weights, block } = model;
  const { key } = clients[plan.preset];
  const clear = new ClearEngine(plan, weights).run(block);
  const original = (await runOnnx(model.onnx, block, plan.input.channels)).subarray(
    model.leadFrames * plan.output.channels,
  );

  test('the clear engine agrees with onnxruntime', () => {
    expect(relativeError(clear, original)).toBeLessThan(precision);
    if (paired) expect(stagesOf(plan).map(({ isPaired }) => isPaired)).toEqual(paired);
  });

  // SwiftShader and node-seal each take about a core-minute over the shipped model, and no server uses node-seal.
  const slow = process.env.SOTTO_SLOW_TESTS;
  const isAsked = { simd: true, webgpu: Boolean(slow), seal: slow === 'all' };
  test.each(Object.keys(ENGINES).filter((name) => isAsked[name] || load !== shippedModel))(
    '%s agrees with both, and has the noise that the clear engine simulates',
    async (name) => {
      const outputs = key.decrypt(plan, await ENGINES[name](model, key.encrypt(plan, block)));
      const error = relativeError(outputs, clear);
      expect(error).toBeLessThan(precision);
      expect(relativeError(outputs, original)).toBeLessThan(1.5 * precision);
      expect(isRuined(plan, outputs)).toBe(false);
      const simulated = relativeError(new ClearEngine(plan, weights, seededRandom(1)).run(block), clear);
      expect(Math.abs(Math.log2(error / simulated))).toBeLessThan(1);
    },
  );
});

describe('keys', () => {
  const { preset, key, sealKeys, keyMessage } = clients['ckks-8192'];
  const model = randomModel(4, 64, 64, [{ outputs: 64, taps: 1 }]);

  test("another client's key decrypts a reply to noise", async () => {
    const reply = await ENGINES.simd(model, key.encrypt(model.plan, model.block));
    using other = await SecretKey.create(preset);
    const [right, wrong] = [key, other].map((reader) => reader.decrypt(model.plan, reply));
    const dot = (x, y) => x.reduce((sum, value, i) => sum + value * y[i], 0);
    expect(Math.abs(dot(right, wrong)) / Math.sqrt(dot(right, right) * dot(wrong, wrong))).toBeLessThan(0.1);
    expect(isRuined(model.plan, wrong)).toBe(true);
  });

  test('those of another preset are refused, and their memory is used again', async () => {
    const other = await pool.prepareKeys(clients['ckks-8192-paired'].keyMessage);
    const request = encodeRequest(preset, model.plan.input, key.encrypt(model.plan, model.block));
    await expect(pool.run(model, other, request)).rejects.toThrow('keys for the preset ckks-8192.');
    pool.releaseKeys(other);
    const own = await pool.prepareKeys(keyMessage);
    expect(own.prepared.buffer === other.prepared.buffer).toBe(true);
    expect(isDeepStrictEqual(own.prepared, new KeyPreparer(preset).prepare(sealKeys))).toBe(true);
  });

  test('each ciphertext has fresh randomness', () => {
    const [[first], [second]] = [0, 1].map(() => key.encrypt(model.plan, model.block));
    expect(first.seeds).not.toEqual(second.seeds);
    expect(first.body.filter((residue, i) => residue === second.body[i]).length).toBeLessThan(3);
  });

  test('a saved key decrypts what the first one encrypted, and a damaged one is refused', async () => {
    const reply = await ENGINES.simd(model, key.encrypt(model.plan, model.block));
    using restored = await SecretKey.create(preset, key.save());
    expect(restored.decrypt(model.plan, reply)).toEqual(key.decrypt(model.plan, reply));
    await expect(SecretKey.create(preset, key.save().fill(255, 0, 8))).rejects.toMatchObject({
      code: 'bad-input',
    });
  });

  test("merged keys are the very sums that a server could make of SEAL's", () => {
    const preparer = new KeyPreparer(preset);
    const [merged, whole] = [decodeKeys(keyMessage).keys, sealKeys].map((keys) =>
      Buffer.from(preparer.prepare(keys).buffer),
    );
    expect(merged.equals(whole)).toBe(true);
  });
});

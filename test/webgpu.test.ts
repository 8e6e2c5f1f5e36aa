import { spawnSync } from 'node:child_process';
import { importOnnx, planNetwork } from '@sotto/compiler';
import { weightCount } from '@sotto/dpn-core';
import { encodeRequest, presetNamed, SEED_BYTES, WireError } from '@sotto/he-codec';
import { createEngine, preparedKeyBytes, SimdPool } from '@sotto/he-engine';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { lower } from '../packages/he-engine/src/program/lower.ts';
import { MAX_MATRIX_DEPTH } from '../packages/he-engine/src/program/program.ts';
import { isHardware, requestAdapter, requestDevice } from '../packages/he-engine/src/webgpu/adapter.ts';
import { assemble } from '../packages/he-engine/src/webgpu/assemble.ts';
import { USAGE } from '../packages/he-engine/src/webgpu/device.ts';
import { FailoverEngine } from '../packages/he-engine/src/webgpu/failover-engine.ts';
import { randomKeys, randomRequest } from '../packages/he-engine/src/webgpu/random-messages.ts';
import { WebGpuEngine } from '../packages/he-engine/src/webgpu/webgpu-engine.ts';
import { randomOnnx, randomValues, seededRandom } from './random-network.ts';
import { useSwiftShader } from './swiftshader.ts';

const hasSwiftShader = useSwiftShader();
const preset = presetNamed('ckks-8192');

function network(seed, period, channels, layers, changes = {}) {
  const calibration = randomValues(seededRandom(seed), 200 * channels);
  const options = { preset, period, calibration, inputLimit: 4, outputLimit: 30, ...changes };
  return { hash: `network ${seed}`, ...planNetwork(importOnnx(randomOnnx(seed, channels, layers)), options) };
}

const tiny = network(1, 8, 8, [{ outputs: 8, taps: 1 }]);
const other = network(2, 8, 8, [{ outputs: 9, taps: 1 }]);
const deep = network(
  3,
  8,
  8,
  [undefined, 0, 1, undefined, 1, undefined].map((skip) => ({ outputs: 8, taps: 2, staircase: 8, skip })),
);

const cpu = new SimdPool(1);
const clients = await Promise.all([0, 1, 2].map(() => cpu.prepareKeys(randomKeys(preset))));
afterAll(() => cpu.close());
afterEach(() => vi.restoreAllMocks());

/** Sends all of the blocks at once. */
async function expectSameAsCpu(engine, blocks) {
  const calls = blocks.map(([model, client, request]) => [
    model,
    clients[client],
    request ?? randomRequest(model.plan),
  ]);
  const actual = await Promise.all(calls.map((call) => engine.run(...call)));
  const expected = await Promise.all(calls.map((call) => cpu.run(...call)));
  expect(actual.map((reply, i) => Buffer.compare(reply, expected[i]))).toEqual(blocks.map(() => 0));
}

const newDevice = async () => requestDevice(await requestAdapter());
const engineOn = (device, options = {}) =>
  new WebGpuEngine(device, cpu, { threads: 1, batchBlocks: 3, ...options });

// SwiftShader takes seconds over the kernels, and Dawn compiles them once for a device. So tests share this one,
// which outlives the engines that close it.
let shared: GPUDevice;
beforeAll(async () => {
  if (!hasSwiftShader) return;
  shared = await newDevice();
  const destroy = shared.destroy.bind(shared);
  shared.destroy = () => {};
  return destroy;
});

test("a rotation in a chain adds four dispatches, whatever the program's pointwise work", () => {
  const dispatchesWith = (giantSteps) => {
    const layers = [{ level: 3, babySteps: [0], giantSteps, outputs: 1, next: [] }];
    const plan = { ...tiny.plan, input: { ...tiny.plan.input, level: 3 }, layers };
    return assemble(lower(plan), plan, new Int32Array(weightCount(plan))).dispatches.length;
  };
  expect(dispatchesWith(4) - dispatchesWith(3)).toBe(4);
});

describe.skipIf(!hasSwiftShader)("the WebGPU engine gives the SIMD engine's bytes", () => {
  let gpu: WebGpuEngine;
  beforeAll(() => {
    gpu = engineOn(shared, { keyCacheBytes: 2 * preparedKeyBytes(preset) });
  });
  afterAll(() => gpu.close());

  test('at every level, for every kind of instruction', async () => {
    const kinds = new Set(lower(deep.plan).instructions.map(({ op }) => op));
    expect([...kinds].sort().join()).toBe(
      'addScaled,forward,inverse,matrix,multiply,scaleDifference,switchKey',
    );
    await expectSameAsCpu(gpu, [[deep, 0]]);
  });

  test.each([
    [8, 8, 140],
    [1024, 2, 2],
  ])('with a period of %i, from %i channels to %i', (period, channels, outputs) =>
    expectSameAsCpu(gpu, [[network(period, period, channels, [{ outputs, taps: 1 }]), 1]]),
  );

  test('for the deepest sums, when all of their terms are large and alike', async () => {
    const inputs = MAX_MATRIX_DEPTH + 1;
    const plan = {
      ...tiny.plan,
      input: { ...tiny.plan.input, channels: 8 * inputs, ciphertexts: inputs },
      layers: [{ level: 2, babySteps: [0], giantSteps: 1, outputs: 1, next: [] }],
    };
    // Constant diagonals, whose halves of 14 bits are both near their largest.
    const weights = new Int32Array(weightCount(plan)).map((_, i) => (i % 8 ? 0 : 8170 * 2 ** 14 + 8191));
    const random = seededRandom(5);
    const body = new Uint32Array(2 * preset.degree).map(
      (_, i) => random() * preset.primes[Math.floor(i / preset.degree)],
    );
    const alike = new Array(inputs).fill({ body, seeds: [new Uint8Array(SEED_BYTES)] });
    await expectSameAsCpu(gpu, [
      [{ hash: 'extreme', plan, weights }, 0, encodeRequest(preset, plan.input, alike)],
    ]);
  });

  test('in batches of different clients, with two models, and more keys than the device keeps', async () => {
    await Promise.all([tiny, other].map((model) => gpu.load(model)));
    const submit = vi.spyOn(Object.getPrototypeOf(shared.queue), 'submit');
    const blocks = [0, 1, 2, 0, 2, 1, 1].map((client, i) => [i % 3 === 2 ? other : tiny, client]);
    await expectSameAsCpu(gpu, blocks);
    expect(submit.mock.calls.length).toBeLessThan(blocks.length);
  });

  test('keeps keys on the device until they are released', async () => {
    const keys = await gpu.prepareKeys(randomKeys(preset));
    const createBuffer = vi.spyOn(shared, 'createBuffer');
    for (const _ of [0, 1]) await gpu.run(tiny, keys, randomRequest(tiny.plan));
    const copies = createBuffer.mock.results.filter(({ value }) => value.size === preparedKeyBytes(preset));
    expect(copies).toHaveLength(1);
    const destroy = vi.spyOn(copies[0].value, 'destroy');
    gpu.releaseKeys(keys);
    expect(destroy).toHaveBeenCalled();
  });

  test('at degree 16384', async () => {
    const large = presetNamed('ckks-16384');
    const layers = [0, 1].map(() => ({ outputs: 8, taps: 1 }));
    const model = network(4, 8, 8, layers, { preset: large });
    const wide = engineOn(shared);
    onTestFinished(() => wide.close());
    const call = [model, await cpu.prepareKeys(randomKeys(large)), randomRequest(model.plan)];
    expect(Buffer.compare(await wide.run(...call), await cpu.run(...call))).toBe(0);
  });

  test("within WebGPU's default limits, where a limb does not fit a workgroup's memory", async () => {
    const device = await (await requestAdapter()).requestDevice();
    const small = engineOn(device);
    onTestFinished(() => small.close());
    expect(device.limits.maxComputeWorkgroupStorageSize).toBeLessThan(4 * preset.degree);
    await expectSameAsCpu(small, [[tiny, 0]]);
  });
});

describe.skipIf(!hasSwiftShader)('the CPU takes over', () => {
  function openBoth({ device = shared, ...options } = {}) {
    const gpu = engineOn(device, options);
    onTestFinished(() => gpu.close());
    const reasons = [];
    const engine = new FailoverEngine(gpu, cpu, ({ message }) => reasons.push(message));
    return { device, engine, reasons, queue: Object.getPrototypeOf(device.queue) };
  }

  test('the blocks of a lost device, but not for a malformed request', async () => {
    const { device, engine, reasons, queue } = openBoth({ device: await newDevice() });
    await engine.load(tiny);
    await expect(engine.run(tiny, clients[0], new Uint8Array(9))).rejects.toThrow(WireError);
    expect(engine.description).toMatch(/^webgpu, swiftshader.*\(software\)$/);

    const { submit } = queue;
    vi.spyOn(queue, 'submit').mockImplementationOnce((commands) => {
      submit.call(device.queue, commands);
      device.destroy();
    });
    await expectSameAsCpu(
      engine,
      [0, 1, 2, 0].map((client) => [tiny, client]),
    );
    await expectSameAsCpu(engine, [[other, 1]]);
    expect(reasons).toHaveLength(1);
    expect(engine.description).toBe('simd, 1 thread (the GPU failed)');
  });

  test('from a device that computes wrongly, before it answers any block', async () => {
    const { engine, reasons, queue } = openBoth();
    vi.spyOn(queue, 'writeBuffer').mockImplementationOnce(() => {});
    await expectSameAsCpu(engine, [[tiny, 0]]);
    expect(reasons).toEqual([expect.stringContaining('test block')]);
  });

  test('from a device that never answers', async () => {
    const { device, engine, reasons } = openBoth({ hangSeconds: 0.05 });
    vi.spyOn(Object.getPrototypeOf(device.queue), 'submit').mockImplementation(() => {});
    const buffers = Object.getPrototypeOf(device.createBuffer({ size: 4, usage: 1 }));
    const mapAsync = vi.spyOn(buffers, 'mapAsync').mockReturnValue(new Promise(() => {}));
    const destroy = vi.spyOn(buffers, 'destroy');
    await expectSameAsCpu(engine, [[tiny, 0]]);
    expect(reasons).toEqual([expect.stringContaining('no answer')]);
    // A mapping that is left pending would keep the main thread polling.
    expect(destroy.mock.contexts.includes(mapAsync.mock.contexts[0])).toBe(true);
  });

  test('from a device that reports an error', async () => {
    const { device, engine, reasons } = openBoth();
    const { createBuffer } = device;
    vi.spyOn(device, 'createBuffer').mockImplementationOnce((options) =>
      createBuffer.call(device, { ...options, usage: 0 }),
    );
    await expectSameAsCpu(engine, [[tiny, 0]]);
    expect(reasons).toEqual([expect.stringMatching(/usage/i)]);
  });

  test("from a device that cannot make the replies' buffer, with the device's reason", async () => {
    const { device, engine, reasons } = openBoth();
    const { createBuffer, limits } = device;
    vi.spyOn(device, 'createBuffer').mockImplementation((options) =>
      createBuffer.call(
        device,
        options.usage & USAGE.mapRead ? { ...options, size: 2 * limits.maxBufferSize } : options,
      ),
    );
    await expectSameAsCpu(engine, [[tiny, 0]]);
    expect(reasons).toEqual([expect.stringMatching(/buffer size/i)]);
  });
});

// Other systems have their own drivers, whatever Vulkan is told.
describe.skipIf(!hasSwiftShader || process.platform !== 'linux')('createEngine', () => {
  const describeIn = (engine, env = {}) => {
    const script = `import { createEngine } from '@sotto/he-engine';
      const engine = await createEngine({ engine: '${engine}', threads: 1 });
      console.log(engine.description);
      await engine.close();`;
    const options = {
      cwd: import.meta.dirname,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      timeout: 100_000,
    };
    return spawnSync(process.execPath, ['-e', script], options);
  };

  test('auto passes over a software adapter, and prints nothing', () => {
    expect(describeIn('auto')).toMatchObject({ status: 0, stdout: 'simd, 1 thread\n', stderr: '' });
  });

  test('webgpu takes it, and lets the process end', () => {
    expect(describeIn('webgpu')).toMatchObject({ status: 0, stdout: expect.stringContaining('swiftshader') });
  });

  test('webgpu says so when there is no adapter', () => {
    const none = { VK_DRIVER_FILES: '/dev/null', VK_ICD_FILENAMES: '/dev/null' };
    expect(describeIn('webgpu', none)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('found no adapter'),
    });
  });
});

test('an unknown engine is refused', () =>
  expect(createEngine({ engine: 'cuda' })).rejects.toThrow('auto, simd, webgpu'));

test.each([
  ['nvidia', 'nvidia-h100-80gb-hbm3', true],
  ['apple', 'apple-m2', true],
  ['mesa', 'llvmpipe--llvm-19-1-7--256-bits-', false],
  ['microsoft', 'microsoft-basic-render-driver', false],
])('%s %s is hardware: %s', (vendor, device, expected) => {
  expect(isHardware({ vendor, device, architecture: '', description: '', isFallbackAdapter: false })).toBe(
    expected,
  );
});

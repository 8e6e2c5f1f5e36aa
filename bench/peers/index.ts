// Times one block of a bundle on other CKKS libraries. Usage: node bench/peers/index.ts [BUNDLE_FOLDER [PEER...]]
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  ClearEngine,
  framesPerBlock,
  packBlock,
  presetOf,
  unpackBlock,
} from '../../packages/dpn-core/src/index.ts';
import { type Bundle, readBundle } from '../../packages/dpn-core/src/store.ts';
import { MAX_MODULUS_BITS } from '../../packages/he-codec/src/index.ts';
import { relativeError, seededRandom } from '../../test/random-network.ts';
import { circuitOf, packInput, separate } from './circuit.ts';
import { type Job, type Report, splitLayers } from './job.ts';
import { PEERS } from './peers.ts';

export interface PeerTiming {
  ms: number;
  /** The rms of the difference from the clear engine's output, over the rms of that output. */
  relativeError: number;
}

type PeerName = keyof typeof PEERS;

const REPEATS = 3;

/** The first block of the input that the plan was calibrated on. */
async function typicalBlock({ folder, manifest: { plan } }: Bundle): Promise<Float32Array> {
  const bytes = new Uint8Array(await readFile(join(folder, 'calibration.bin')));
  return new Float32Array(bytes.buffer, 0, framesPerBlock(plan) * plan.input.channels);
}

async function runJob([program, ...args]: string[], job: Job): Promise<Report> {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 28 });
  // A peer that stops reading has failed, and its own message says why.
  running.child.stdin?.on('error', () => {}).end(JSON.stringify(job));
  return JSON.parse((await running).stdout);
}

async function timePeer(name: PeerName, bundle: Bundle): Promise<PeerTiming> {
  const { install, lanes, cost, tolerance } = PEERS[name];
  const { plan } = bundle.manifest;
  const { degree, primes } = presetOf(plan);
  const block = await typicalBlock(bundle);
  const slots = packBlock(plan, block).map((values) => values.map((value) => value * plan.input.scale));
  const { layerMs, modulusBits, output } = await runJob(install(), {
    degree,
    primes,
    repeats: REPEATS,
    input: packInput(slots, lanes),
    layers: splitLayers(circuitOf(plan, bundle.weights, lanes), cost),
  });
  if (!(modulusBits <= MAX_MODULUS_BITS[degree]))
    throw new Error(`${name} used a modulus of ${modulusBits} bits.`);

  const clear = new ClearEngine(plan, bundle.weights).run(block);
  const actual = unpackBlock(plan, separate(output, lanes)).map((value) => value / plan.output.scale);
  const error = relativeError(actual, clear);
  const limit =
    tolerance * relativeError(new ClearEngine(plan, bundle.weights, seededRandom(1)).run(block), clear);
  if (!(error <= limit))
    throw new Error(`The output of ${name} is off by ${error}, and noise explains only ${limit}.`);
  return { ms: layerMs.reduce((sum, ms) => sum + ms), relativeError: error };
}

/** One peer after the other, each on one thread. Rejects if an output is wrong. */
export async function timePeers(
  bundleFolder: string,
): Promise<Record<'seal-native' | 'lattigo', PeerTiming>> {
  const bundle = await readBundle(bundleFolder);
  return { 'seal-native': await timePeer('seal-native', bundle), lattigo: await timePeer('lattigo', bundle) };
}

if (import.meta.main) {
  const [folder = join(import.meta.dirname, '../../models/bundles/dictation'), ...chosen] =
    process.argv.slice(2);
  const known = Object.keys(PEERS);
  if (!chosen.every((name) => known.includes(name))) throw new Error(`The peers are ${known.join(', ')}.`);
  const bundle = await readBundle(folder);
  for (const name of chosen.length > 0 ? chosen : known) {
    const { ms, relativeError } = await timePeer(name as PeerName, bundle);
    console.log(
      `${name.padEnd(20)}${ms.toFixed(0).padStart(6)} ms a block, error ${(100 * relativeError).toFixed(1)}%`,
    );
  }
}

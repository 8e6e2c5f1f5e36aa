import { SecretKey } from '@sotto/client/secret-key';
import { ClearEngine, framesPerBlock, presetOf } from '@sotto/dpn-core';
import type { Bundle } from '@sotto/dpn-core/store';
import {
  type Ciphertext,
  decodeReply,
  encodeKeys,
  encodeReply,
  encodeRequest,
  mergeKeys,
} from '@sotto/he-codec';
import { KeyPreparer, SimdEngine } from '@sotto/he-engine';
import { SealEngine } from '@sotto/he-engine/seal';

export interface Measures {
  msPerBlock: Record<string, number>;
  /** The rms of each engine's difference from the clear engine, over the rms of the outputs. */
  relativeError: Record<string, number>;
  /** What node-seal spends on encoding weights for each block. It is not part of `msPerBlock`. */
  sealEncodingMs: number;
  /** The SIMD engine's time, by kernel. */
  kernels: Record<string, { calls: number; ms: number }>;
  bytes: Record<'keys' | 'request' | 'reply', number>;
  clientMs: Record<'keys' | 'encrypt' | 'decrypt', number>;
}

const WARM_UP_RUNS = 2;

/** The median time of `runs` calls, and the last one's result. */
function timed<T>(runs: number, work: () => T): [ms: number, result: T] {
  let result: T | undefined;
  const times = Array.from({ length: runs }, () => {
    const started = performance.now();
    result = work();
    return performance.now() - started;
  });
  return [times.sort((a, b) => a - b)[runs >> 1], result as T];
}

function profile({ program, calls }: SimdEngine): Measures['kernels'] {
  const kernels: Measures['kernels'] = {};
  for (const [i, { op }] of program.instructions.entries()) {
    kernels[op] ??= { calls: 0, ms: 0 };
    kernels[op].calls++;
    kernels[op].ms += timed(1, calls[i])[0];
  }
  return kernels;
}

/** Times every engine on the calling thread. Encrypted work takes the same time whatever the block holds. */
export async function measure(
  { manifest: { plan }, weights }: Bundle,
  onStep: (step: string) => void,
): Promise<Measures> {
  const preset = presetOf(plan);
  const block = Float64Array.from(
    { length: framesPerBlock(plan) * plan.input.channels },
    (_, i) => (Math.sin(i * i) * plan.input.limit) / 4,
  );
  const clear = new ClearEngine(plan, weights).run(block);

  onStep('Making keys');
  using key = await SecretKey.create(preset);
  const [keysMs, keyMessage] = timed(3, () => encodeKeys(preset, mergeKeys(preset, key.evaluationKeys())));
  const [encryptMs, requestMessage] = timed(21, () =>
    encodeRequest(preset, plan.input, key.encrypt(plan, block)),
  );
  const keys = key.evaluationKeys();
  const request = key.encrypt(plan, block);

  onStep('Timing simd');
  const prepared = new KeyPreparer(preset).prepare(keys);
  const simd = new SimdEngine(plan, weights);
  timed(WARM_UP_RUNS, () => simd.run(prepared, request));
  const [simdMs, simdReply] = timed(11, () => simd.run(prepared, request));
  const kernels = profile(simd);
  const replyMessage = encodeReply(preset, plan.output, simdReply);
  const [decryptMs] = timed(21, () => key.decrypt(plan, decodeReply(preset, plan.output, replyMessage)));

  onStep('Timing seal');
  using seal = await SealEngine.create(plan, weights, keys);
  const [sealMs, sealReply] = timed(1, () => seal.run(request));

  const errorOf = (reply: Ciphertext[]): number =>
    Math.hypot(...key.decrypt(plan, reply).map((value, i) => value - clear[i])) / Math.hypot(...clear);
  return {
    msPerBlock: { simd: simdMs, seal: sealMs - seal.encodingMs },
    relativeError: { simd: errorOf(simdReply), seal: errorOf(sealReply) },
    sealEncodingMs: seal.encodingMs,
    kernels,
    bytes: { keys: keyMessage.length, request: requestMessage.length, reply: replyMessage.length },
    clientMs: { keys: keysMs, encrypt: encryptMs, decrypt: decryptMs },
  };
}

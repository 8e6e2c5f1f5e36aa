import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { readBundles } from '@sotto/dpn-core/store';
import { findBundle } from '../model-choice.ts';
import { print, showStatus } from '../terminal.ts';
import type { BenchChoice } from './command.ts';
import { type Measures, measure } from './measure.ts';

type TimePeers = (folder: string) => Promise<Record<string, { ms: number; relativeError: number }>>;

/** The peers are no part of the product, so an installed command does not have them. */
async function loadPeers(): Promise<TimePeers> {
  const entry = new URL('../../../../bench/peers/index.ts', import.meta.url);
  if (!existsSync(entry))
    throw new Error('--peers works in a checkout of Sotto only. Run "pnpm sotto bench --peers" there.');
  return (await import(entry.href)).timePeers;
}

function describe({
  msPerBlock,
  relativeError,
  sealEncodingMs,
  kernels,
  bytes,
  clientMs,
}: Measures): string[] {
  const row = (name: string, ms: number, note: string): string =>
    `  ${name.padEnd(16)}${ms.toFixed(1).padStart(9)} ms  ${note}`.trimEnd();
  return [
    'One block, on one core',
    ...Object.entries(msPerBlock).map(([name, ms]) =>
      row(
        name,
        ms,
        `${(ms / msPerBlock.simd).toFixed(1)} x simd, ${(100 * relativeError[name]).toFixed(1)}% from the clear`,
      ),
    ),
    `  (seal spends ${sealEncodingMs.toFixed(0)} ms more on encoding weights)`,
    'The SIMD kernels',
    ...Object.entries(kernels).map(([name, { calls, ms }]) => row(name, ms, `${calls} calls`)),
    'The client',
    row('keys', clientMs.keys, `${bytes.keys} bytes up, once`),
    row('encrypt', clientMs.encrypt, `${bytes.request} bytes up`),
    row('decrypt', clientMs.decrypt, `${bytes.reply} bytes down`),
  ];
}

export async function bench({ models, model, peers, json }: BenchChoice): Promise<void> {
  const bundle = findBundle(await readBundles(models), model, models);
  const timePeers = peers ? await loadPeers() : undefined;
  const measures = await measure(bundle, showStatus);
  if (timePeers) showStatus('Timing the peers');
  for (const [name, { ms, relativeError }] of Object.entries((await timePeers?.(bundle.folder)) ?? {})) {
    measures.msPerBlock[name] = ms;
    measures.relativeError[name] = relativeError;
  }
  const rounded = (_key: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;
  print(
    `${json ? JSON.stringify({ model, cpu: cpus()[0]?.model, ...measures }, rounded) : describe(measures).join('\n')}\n`,
  );
}

import { availableParallelism } from 'node:os';
import type { Engine } from './engine.ts';
import { SimdPool } from './simd/simd-pool.ts';
import { hasHardwareAdapter, isHardware, requestAdapter, requestDevice } from './webgpu/adapter.ts';
import { FailoverEngine } from './webgpu/failover-engine.ts';
import { WebGpuEngine, type WebGpuOptions } from './webgpu/webgpu-engine.ts';

export const ENGINE_CHOICES = ['auto', 'simd', 'webgpu'] as const;
export type EngineChoice = (typeof ENGINE_CHOICES)[number];

export interface EngineOptions extends Partial<WebGpuOptions> {
  /** `auto` takes a hardware GPU, or else the CPU. `webgpu` takes any adapter, and rejects if there is none. */
  engine?: EngineChoice;
  /** Called once if a GPU fails and the CPU takes its work. By default, a line goes to standard error. */
  onFailover?: (reason: Error) => void;
}

const reportFailover = (reason: Error): void =>
  console.error(`The GPU failed, and the CPU has taken over. ${reason.message}`);

export async function createEngine({
  engine = 'auto',
  threads = availableParallelism(),
  onFailover = reportFailover,
  ...gpuOptions
}: EngineOptions = {}): Promise<Engine> {
  if (!ENGINE_CHOICES.includes(engine))
    throw new RangeError(`The engine must be one of ${ENGINE_CHOICES.join(', ')}.`);
  const cpu = new SimdPool(threads);
  if (engine === 'simd' || (engine === 'auto' && !(await hasHardwareAdapter()))) return cpu;
  try {
    const adapter = await requestAdapter();
    if (engine === 'auto' && !isHardware(adapter.info)) return cpu;
    const gpu = new WebGpuEngine(await requestDevice(adapter), cpu, { threads, ...gpuOptions });
    return new FailoverEngine(gpu, cpu, onFailover);
  } catch (error) {
    if (engine === 'webgpu') {
      await cpu.close();
      throw error;
    }
    onFailover(error as Error);
    return cpu;
  }
}

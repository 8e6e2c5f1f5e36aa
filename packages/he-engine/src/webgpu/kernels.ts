import { galoisElement, keySteps, type Preset } from '@sotto/he-codec';
import { automorphismSources } from '../modular.ts';
import type { KernelName } from './assemble.ts';
import { upload } from './device.ts';
import { type Kernel, matrixKernel, pointwiseKernel, switchKeyKernel } from './wgsl/limb-kernels.ts';
import { rootTables, transformKernel } from './wgsl/ntt.ts';

/** What all of a preset's plans share on a device. */
export interface Kernels {
  layout: GPUBindGroupLayout;
  pipelines: Record<KernelName, { pipeline: GPUComputePipeline; tiles: number }>;
  roots: GPUBuffer;
  sources: GPUBuffer;
}

const COMPUTE_STAGE = 4;
const READ: GPUBufferBindingLayout = { type: 'read-only-storage' };
/** In the order of wgsl/prelude.ts. */
const BINDINGS: GPUBufferBindingLayout[] = [
  { type: 'uniform', hasDynamicOffset: true },
  READ,
  { type: 'storage' },
  READ,
  READ,
  READ,
  READ,
];

export function compileKernels(device: GPUDevice, preset: Preset): Kernels {
  const { degree } = preset;
  const layout = device.createBindGroupLayout({
    entries: BINDINGS.map((buffer, binding) => ({ binding, visibility: COMPUTE_STAGE, buffer })),
  });
  const compile = ({ code, tiles }: Kernel): Kernels['pipelines'][KernelName] => ({
    pipeline: device.createComputePipeline({
      layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      compute: { module: device.createShaderModule({ code }) },
    }),
    tiles,
  });
  const workgroupBytes = device.limits.maxComputeWorkgroupStorageSize;
  const pipelines = {
    forward: compile(transformKernel('forward', degree, workgroupBytes)),
    inverse: compile(transformKernel('inverse', degree, workgroupBytes)),
    pointwise: compile(pointwiseKernel(degree)),
    switchKey: compile(switchKeyKernel(degree)),
    matrix: compile(matrixKernel(degree)),
  };
  const sources = keySteps(preset).flatMap((step) => [
    ...automorphismSources(galoisElement(preset, step), degree),
  ]);
  return {
    layout,
    pipelines,
    roots: upload(device, rootTables(preset)),
    sources: upload(device, Uint32Array.from(sources)),
  };
}

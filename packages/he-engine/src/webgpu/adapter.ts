import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const PROBE_TIMEOUT_MS = 10_000;
const RAISED_LIMITS = [
  'maxBufferSize',
  'maxStorageBufferBindingSize',
  'maxComputeWorkgroupStorageSize',
] as const;

/** Dawn's objects crash once their instance is collected, so there is one, and it stays. */
let instance: GPU | undefined;

export async function requestAdapter(): Promise<GPUAdapter> {
  const dawn = await import('webgpu').catch((error) => {
    throw new Error(`The optional package "webgpu" did not load: ${error.message}`);
  });
  // The kernels write their workgroup memory before they read it.
  instance ??= dawn.create(['enable-dawn-features=disable_workgroup_init']);
  const adapter = await instance.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error("WebGPU found no adapter. Install the GPU's driver, or use the simd engine.");
  return adapter;
}

type Identity = Pick<
  GPUAdapterInfo,
  'isFallbackAdapter' | 'vendor' | 'architecture' | 'device' | 'description'
>;

/** Software adapters are known by name too, since `isFallbackAdapter` need not cover them all. */
export const isHardware = (info: Identity): boolean =>
  !info.isFallbackAdapter &&
  !/swiftshader|llvmpipe|lavapipe|software|\bwarp\b|basic.render/i.test(
    [info.vendor, info.architecture, info.device, info.description].join(' '),
  );

/** Asks another process, because drivers that find no GPU print errors, stay in memory, and may crash. */
export function hasHardwareAdapter(): Promise<boolean> {
  const probe = fileURLToPath(new URL('./probe.ts', import.meta.url));
  return promisify(execFile)(process.execPath, [probe], { timeout: PROBE_TIMEOUT_MS }).then(
    () => true,
    () => false,
  );
}

/** The kernels need only WebGPU's default limits, and gain from these larger ones. */
export const requestDevice = (adapter: GPUAdapter): Promise<GPUDevice> =>
  adapter.requestDevice({
    requiredLimits: Object.fromEntries(RAISED_LIMITS.map((name) => [name, adapter.limits[name]])),
  });

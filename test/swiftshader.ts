// Chromium ships SwiftShader, a Vulkan driver that runs on the CPU, so WebGPU can be tested without a GPU.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { vi } from 'vitest';
import { chromiumPath } from '../scripts/ensure-browser.ts';

/** Makes SwiftShader the only Vulkan driver of this process and its children. False if there is none. */
export function useSwiftShader(): boolean {
  const browser = existsSync(chromiumPath()) ? realpathSync(chromiumPath()) : chromiumPath();
  // Distributions put a launcher in bin, and the browser under lib.
  const folders = ['.', ...['lib', 'lib64'].map((lib) => join('..', lib, basename(browser)))];
  const driver = folders
    .map((folder) => join(dirname(browser), folder, 'vk_swiftshader_icd.json'))
    .find(existsSync);
  if (driver) process.env.VK_DRIVER_FILES = process.env.VK_ICD_FILENAMES = driver;
  else console.warn('The WebGPU tests are skipped: no vk_swiftshader_icd.json was found beside Chromium.');
  // Dawn polls the device through setImmediate, and would take a core from SwiftShader to do so.
  vi.stubGlobal('setImmediate', (poll: () => void) => setTimeout(poll, 1));
  return driver !== undefined;
}

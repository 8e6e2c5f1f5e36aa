// A program that succeeds only where WebGPU has a hardware adapter.
import { isHardware, requestAdapter } from './adapter.ts';

process.exit(isHardware((await requestAdapter()).info) ? 0 : 1);

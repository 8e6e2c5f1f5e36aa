import { LRUCache } from 'lru-cache';
import type { ClientKeys } from '../engine.ts';
import { USAGE, upload } from './device.ts';

/** Clients' keys on a device. The least recently used ones make room, and are sent again when needed. */
export const residentKeys = (device: GPUDevice, maxBytes: number): LRUCache<ClientKeys, GPUBuffer> =>
  new LRUCache({
    maxSize: maxBytes,
    sizeCalculation: (buffer) => buffer.size,
    memoMethod: (keys) => upload(device, keys.prepared, USAGE.copySource),
    dispose: (buffer) => buffer.destroy(),
  });

/** The flags of GPUBufferUsage, which Node does not have as a global. */
export const USAGE = { mapRead: 1, copySource: 4, copyTarget: 8, uniform: 64, storage: 128 };

const ERROR_KINDS = ['validation', 'out-of-memory', 'internal'] as const;

/** WebGPU reports errors on the side, and carries on with junk. This runs `work` at once, and rejects for them. */
export async function checked<T>(device: GPUDevice, work: () => T): Promise<T> {
  for (const kind of ERROR_KINDS) device.pushErrorScope(kind);
  const result = Promise.try(work);
  const scopes = Promise.all(ERROR_KINDS.map(() => device.popErrorScope()));
  // The scopes' errors come first: a mapping that fails because of one has no message of its own.
  const [errors] = await Promise.all([scopes, Promise.allSettled([result])]);
  const error = errors.find((found) => found !== null);
  if (error) throw new Error(error.message);
  return result;
}

export function upload(device: GPUDevice, words: Int32Array | Uint32Array, usage = USAGE.storage): GPUBuffer {
  const buffer = device.createBuffer({ size: words.byteLength, usage, mappedAtCreation: true });
  new Int32Array(buffer.getMappedRange()).set(words);
  buffer.unmap();
  return buffer;
}

const IS_V8 = /Chrome|Node/.test(globalThis.navigator?.userAgent ?? '');

/** A block leaves a megabyte or two of dead buffers, and collecting a worker's small heap takes milliseconds. */
export const BLOCKS_PER_COLLECTION = 5;

/**
 * Left alone, V8 lets each thread gather some 30 MB of dead buffers, and widens its young generation to 64 MB.
 * A large buffer makes it collect now, and takes no memory there since it is never touched.
 */
export function inviteCollection(): void {
  if (IS_V8) new ArrayBuffer(128 * 2 ** 20);
}

const IS_V8 = /Chrome|Node/.test(globalThis.navigator?.userAgent ?? '');
/** More than V8 lets a thread of ours grow between collections, which is up to three times what it keeps. */
const INVITATION_BYTES = 256 * 2 ** 20;
/** A block leaves a megabyte or two of garbage, and collecting a small heap takes milliseconds. */
const BLOCKS_BETWEEN_COLLECTIONS = 4;

let isCollecting = false;
let blockCount = 0;
const witness = new FinalizationRegistry(() => {
  isCollecting = false;
  blockCount = 0;
});

/**
 * Left alone, V8 lets each thread gather tens of megabytes of dead buffers, and widens its young generation to
 * 64 MB. A large buffer starts a full collection, and takes no memory there since it is never touched. It is
 * freed at once: if that collection counted it, the next would come later than ever.
 */
export function inviteCollection(): void {
  if (!IS_V8 || isCollecting) return;
  isCollecting = true;
  witness.register({}, undefined);
  try {
    new ArrayBuffer(INVITATION_BYTES).transfer(0);
  } catch {
    // With no address space to spare, V8 has collected before giving up.
  }
}

/** Call this once for a block, or for other work that leaves as much garbage. */
export function collectNowAndThen(): void {
  if (++blockCount >= BLOCKS_BETWEEN_COLLECTIONS) inviteCollection();
}

/** A launcher passes on the signal that the terminal has sent to both of us, so one Ctrl-C can come twice. */
const ECHO_MS = 500;

/**
 * The first Ctrl-C calls `stop`, and a later one ends the program. The result does the same as the first,
 * for other reasons to stop.
 */
export function onInterrupt(stop: () => void): () => void {
  function interrupt(): void {
    stop();
    setTimeout(() => process.off('SIGINT', interrupt), ECHO_MS).unref();
  }
  process.on('SIGINT', interrupt);
  return interrupt;
}

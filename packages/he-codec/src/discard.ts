/**
 * Frees the arrays' whole buffers now, and leaves them empty. A worker that is idle, or that makes few
 * objects, can otherwise keep tens of megabytes of dead ones.
 */
export function discard(...arrays: ArrayBufferView[]): void {
  for (const { buffer } of arrays) (buffer as ArrayBuffer).transfer(0);
}

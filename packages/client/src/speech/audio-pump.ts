import { SottoError } from '../errors.ts';

const CHUNK_SAMPLES = 65_536;
const CHUNKS_AHEAD = 4;

/** Posts samples to a port as fast as it answers them, then null, even if the source fails. */
export async function pumpAudio(
  samples: Float32Array | AsyncIterable<Float32Array>,
  port: MessagePort,
  signal: AbortSignal,
): Promise<void> {
  let credit = CHUNKS_AHEAD;
  let wake = (): void => {};
  port.onmessage = () => {
    credit++;
    wake();
  };
  signal.addEventListener('abort', () => wake());
  try {
    for await (const chunk of samples instanceof Float32Array ? [samples] : samples) {
      if (!(chunk instanceof Float32Array))
        throw new SottoError('bad-audio', 'Audio must come as Float32Array chunks.');
      for (let at = 0; at < chunk.length; at += CHUNK_SAMPLES) {
        if (credit === 0 && !signal.aborted)
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        if (signal.aborted) return;
        credit--;
        const piece = chunk.slice(at, at + CHUNK_SAMPLES);
        port.postMessage(piece, [piece.buffer]);
      }
    }
  } finally {
    port.postMessage(null);
  }
}

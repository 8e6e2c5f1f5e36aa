import { PROBLEMS, type Problem } from '../session/problems.ts';

/** A stretch of capture. Its audio goes from the audio thread to `port`, never through the page's. */
export interface Capture {
  port: MessagePort;
  sampleRate: number;
  /** Resolves to false if the audio thread is dead, and so cannot close the port. */
  end(): Promise<boolean>;
}

const PATIENCE_SECONDS = 3;
/** -80 dB: under the noise of any live microphone. */
const SILENT_PEAK = 1e-4;

export interface Condition {
  /** The peak of the latest chunk, from 0 to 1. */
  level: number;
  problem?: Problem;
}

/** The context of `source` must have loaded capture.worklet.ts. `onChunk` gets a copy of the audio. */
export function startCapture(
  source: MediaStreamAudioSourceNode,
  onChunk: (chunk: Float32Array) => void,
  onChange: (change: Partial<Condition>) => void,
): Capture {
  const { context } = source;
  const node = new AudioWorkletNode(context, 'capture', { channelCount: 1, channelCountMode: 'explicit' });
  const channel = new MessageChannel();
  node.port.postMessage(channel.port1, [channel.port1]);
  // Its output is silent, but not every browser runs a node that leads nowhere.
  source.connect(node).connect(context.destination);

  const closed = Promise.withResolvers<boolean>();
  let idleSeconds = 0;
  let silentSeconds = 0;
  node.port.onmessage = ({ data: chunk }: MessageEvent<Float32Array | null>): void => {
    if (chunk) {
      const level = chunk.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
      idleSeconds = 0;
      silentSeconds = level < SILENT_PEAK ? silentSeconds + chunk.length / context.sampleRate : 0;
      onChange({ level });
      onChunk(chunk);
    } else {
      onChange({ level: 0 });
      closed.resolve(true);
    }
  };

  const diagnose = (): Problem | undefined => {
    const taken = context.state !== 'running' || source.mediaStream.getAudioTracks()[0].muted;
    if (taken && Math.max(idleSeconds, silentSeconds) > 1) return PROBLEMS.suspended;
    if (idleSeconds > PATIENCE_SECONDS) return PROBLEMS.noFrames;
    return silentSeconds > PATIENCE_SECONDS ? PROBLEMS.silence : undefined;
  };
  const watch = setInterval(() => {
    idleSeconds += 0.5;
    onChange({ problem: diagnose() });
  }, 500);

  const end = async (): Promise<boolean> => {
    node.port.postMessage(null);
    clearInterval(watch);
    // That the microphone was silent still explains the empty text.
    if (diagnose() !== PROBLEMS.silence) onChange({ problem: undefined });
    setTimeout(closed.resolve, PATIENCE_SECONDS * 1000, false);
    const alive = await closed.promise;
    source.disconnect(node);
    node.disconnect();
    return alive;
  };
  return { port: channel.port2, sampleRate: context.sampleRate, end };
}

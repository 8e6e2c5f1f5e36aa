import { PROBLEMS, type Problem } from '../session/problems.ts';
import { Store } from '../store.ts';
import workletUrl from './capture.worklet.ts?worker&url';

interface MicrophoneState {
  /** Browsers name the devices only once one has been allowed. */
  devices: MediaDeviceInfo[];
  /** Empty for the system's default. */
  deviceId: string;
  /** The peak of the latest chunk, from 0 to 1. */
  level: number;
  problem?: Problem;
}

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

const REFUSALS: Record<string, Problem> = {
  NotAllowedError: PROBLEMS.denied,
  SecurityError: PROBLEMS.denied,
  NotFoundError: PROBLEMS.noMicrophone,
  OverconstrainedError: PROBLEMS.noMicrophone,
};

export class Microphone extends Store<MicrophoneState> {
  // At the device's own rate: Firefox connects a microphone to no other.
  readonly #context = new AudioContext();
  // Fetched now, so that Record works when the host has gone away since.
  #worklet = this.#context.audioWorklet.addModule(workletUrl);
  #source?: MediaStreamAudioSourceNode;
  /** Counts closings, so that an `open` that is overtaken by one gives up. */
  #closings = 0;

  constructor() {
    super({ devices: [], deviceId: '', level: 0 });
    this.#worklet.catch(() => {});
    this.#context.suspend();
    navigator.mediaDevices?.addEventListener('devicechange', () => this.#list());
    this.#list();
  }

  choose(deviceId: string): void {
    this.set({ deviceId });
  }

  /** Must be called from a click or a key press. */
  wake(): void {
    this.#context.resume();
  }

  /** Whether it opened. If it was refused, `state.problem` says why. */
  async open(onUnplugged: () => void): Promise<boolean> {
    const closings = this.#closings;
    const { deviceId } = this.state;
    this.set({ problem: undefined });
    this.wake();
    try {
      this.#worklet = this.#worklet.catch(() => this.#context.audioWorklet.addModule(workletUrl));
      await this.#worklet;
      const stream = await navigator.mediaDevices.getUserMedia({
        audio: {
          deviceId: deviceId ? { exact: deviceId } : undefined,
          // These are tuned for calls, and they distort what the recogniser listens for.
          echoCancellation: false,
          noiseSuppression: false,
          autoGainControl: false,
        },
      });
      const [track] = stream.getAudioTracks();
      if (closings !== this.#closings) {
        track.stop();
        return false;
      }
      track.addEventListener('ended', () => {
        onUnplugged();
        this.set({ problem: PROBLEMS.unplugged });
      });
      this.#source = this.#context.createMediaStreamSource(stream);
      this.#list();
      return true;
    } catch (error) {
      if (closings === this.#closings) {
        this.set({ problem: REFUSALS[(error as Error).name] ?? PROBLEMS.microphoneFailed });
      }
      return false;
    }
  }

  /** Starts capturing from the open microphone. `onChunk` gets a copy of the audio. */
  capture(onChunk: (chunk: Float32Array) => void): Capture {
    const source = this.#source as MediaStreamAudioSourceNode;
    const { sampleRate } = this.#context;
    const node = new AudioWorkletNode(this.#context, 'capture', {
      channelCount: 1,
      channelCountMode: 'explicit',
    });
    const channel = new MessageChannel();
    node.port.postMessage(channel.port1, [channel.port1]);
    // Its output is silent, but not every browser runs a node that leads nowhere.
    source.connect(node).connect(this.#context.destination);

    const closed = Promise.withResolvers<boolean>();
    let idleSeconds = 0;
    let silentSeconds = 0;
    node.port.onmessage = ({ data: chunk }: MessageEvent<Float32Array | null>): void => {
      if (!chunk) {
        this.set({ level: 0 });
        closed.resolve(true);
        return;
      }
      const level = chunk.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
      idleSeconds = 0;
      silentSeconds = level < SILENT_PEAK ? silentSeconds + chunk.length / sampleRate : 0;
      this.set({ level });
      onChunk(chunk);
    };

    const diagnose = (): Problem | undefined => {
      const taken = this.#context.state !== 'running' || source.mediaStream.getAudioTracks()[0].muted;
      if (taken && Math.max(idleSeconds, silentSeconds) > 1) return PROBLEMS.suspended;
      if (idleSeconds > PATIENCE_SECONDS) return PROBLEMS.noFrames;
      return silentSeconds > PATIENCE_SECONDS ? PROBLEMS.silence : undefined;
    };
    const watch = setInterval(() => {
      idleSeconds += 0.5;
      this.set({ problem: diagnose() });
    }, 500);

    const end = async (): Promise<boolean> => {
      node.port.postMessage(null);
      clearInterval(watch);
      // That the microphone was silent still explains the empty text.
      if (this.state.problem !== PROBLEMS.silence) this.set({ problem: undefined });
      setTimeout(closed.resolve, PATIENCE_SECONDS * 1000, false);
      const alive = await closed.promise;
      source.disconnect(node);
      node.disconnect();
      return alive;
    };
    return { port: channel.port2, sampleRate, end };
  }

  /** Lets go of the device, which puts out the browser's recording light. */
  close(): void {
    this.#closings++;
    for (const track of this.#source?.mediaStream.getTracks() ?? []) track.stop();
    this.#source = undefined;
  }

  /** Lets the audio hardware sleep. */
  rest(): void {
    this.#context.suspend();
  }

  async #list(): Promise<void> {
    const all = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
    const devices = all.filter(
      ({ kind, label, deviceId }) => kind === 'audioinput' && label && deviceId !== 'default',
    );
    const present = devices.some(({ deviceId }) => deviceId === this.state.deviceId);
    this.set({ devices, deviceId: present ? this.state.deviceId : '' });
  }
}

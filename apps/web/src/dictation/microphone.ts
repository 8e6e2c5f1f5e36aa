import { PROBLEMS, type Problem } from '../session/problems.ts';
import { Store } from '../store.ts';
import { type Capture, type Condition, startCapture } from './capture.ts';
import workletUrl from './capture.worklet.ts?worker&url';

interface MicrophoneState extends Condition {
  /** Browsers name the devices only once one has been allowed. */
  devices: MediaDeviceInfo[];
  /** Empty for the system's default. */
  deviceId: string;
}

const REFUSALS: Record<string, Problem> = {
  NotAllowedError: PROBLEMS.denied,
  SecurityError: PROBLEMS.denied,
  NotFoundError: PROBLEMS.noMicrophone,
  OverconstrainedError: PROBLEMS.noMicrophone,
};

/**
 * At the system's own rate where that will do, since older Firefoxes connect a microphone to no other. That is the
 * rate of the loudspeakers, and some run at 192 kHz, which is more than the recogniser takes.
 */
function createContext(): AudioContext {
  const context = new AudioContext();
  if (context.sampleRate <= 96_000) return context;
  context.close();
  return new AudioContext({ sampleRate: 48_000 });
}

export class Microphone extends Store<MicrophoneState> {
  readonly #context = createContext();
  // Fetched now, so that Record works when the host has gone away since.
  #worklet = this.#context.audioWorklet.addModule(workletUrl);
  #stream?: MediaStream;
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
      this.#stream = stream;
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

  /** Starts capturing from the open microphone. */
  capture(onChunk: (chunk: Float32Array) => void): Capture {
    return startCapture(this.#source as MediaStreamAudioSourceNode, onChunk, (change) => this.set(change));
  }

  /** Lets go of the device, which puts out the browser's recording light. */
  close(): void {
    this.#closings++;
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    this.#stream = undefined;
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

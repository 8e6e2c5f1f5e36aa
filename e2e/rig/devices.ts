import type { JSHandle, Page } from '@playwright/test';

/** The browser's audio objects as the page uses them, for a test to do to them what a system would. */
export interface Devices {
  context: AudioContext;
  source: MediaStreamAudioSourceNode;
  track: MediaStreamTrack;
  /** On the context's clock. */
  openedAt: number;
  /** Makes the next microphone give zeros. */
  muted: boolean;
}

/** Call this after the page has opened, and before Record. */
export function watchDevices(page: Page): Promise<JSHandle<Devices>> {
  return page.evaluateHandle(() => {
    const devices = { muted: false } as Devices;
    const create = AudioContext.prototype.createMediaStreamSource;
    AudioContext.prototype.createMediaStreamSource = function (stream): MediaStreamAudioSourceNode {
      const [track] = stream.getAudioTracks();
      track.enabled = !devices.muted;
      return Object.assign(devices, {
        context: this,
        source: create.call(this, stream),
        track,
        openedAt: this.currentTime,
      }).source;
    };
    return devices;
  });
}

import type { Word } from '@sotto/speech';

export type { Word };

/** A stretch whose reply was ruined, in seconds. No words are guessed for it. */
export interface Gap {
  start: number;
  end: number;
}

export interface Transcript {
  /** The words, with `[gap 1.4-2.9 s]` standing for each gap. */
  text: string;
  words: Word[];
  gaps: Gap[];
  /** The length of the audio. */
  seconds: number;
}

/** Mono audio, with samples from -1 to 1. */
export interface Audio {
  sampleRate: number;
  /**
   * A port carries `Float32Array` messages and then `null`. Given an AudioWorklet's port, the audio
   * bypasses the calling thread, so nothing that the page does can delay a request.
   */
  samples: Float32Array | AsyncIterable<Float32Array> | MessagePort;
}

/** What one block added to a transcription. */
export interface Update {
  /** Words that will not change, following those of earlier updates. */
  settled: Word[];
  /** The best guess at what follows them; replaces the last update's. */
  tentative: Word[];
  /** New gaps. */
  gaps: Gap[];
  /** How much of the audio has been answered. */
  seconds: number;
}

/** One block as this device and the server saw it, for display. */
export interface BlockReport {
  index: number;
  /** The block's place in the audio, in seconds. */
  start: number;
  end: number;
  /** Frames x 64, before encryption; or for a model that is sent the waveform, frames x 256. */
  features: Float32Array;
  /** The very bytes that were sent. */
  request: Uint8Array;
  /** The very bytes that came back. */
  reply: Uint8Array;
  /** Frames x `ModelInfo.outputs`, from 0 to 15: coarse, since exact decryptions can give the key away. */
  phones: Uint8Array;
  /** `server` is the server's own claim, and is part of `roundTrip`. */
  milliseconds: Record<'features' | 'encrypt' | 'roundTrip' | 'server' | 'decrypt' | 'decode', number>;
}

export interface TranscribeOptions {
  /** Bare lower-case words, with no punctuation or digits. Always so if the client is `verbatim`. */
  verbatim?: boolean;
  /**
   * Words and names to favour, spelled as given. They never leave this device. A model of commands takes them
   * as further commands if it returns phones, and otherwise has no use for them.
   */
  words?: string[];
  /** Voice control: return only these phrases. */
  phrases?: string[];
  signal?: AbortSignal;
  onUpdate?: (update: Update) => void;
  onBlock?: (report: BlockReport) => void;
  /**
   * Reports only blocks that left this long after the last one reported. A report takes a quarter of a
   * megabyte, and a file's blocks come faster than anyone can look. Default 0: every block.
   */
  reportEverySeconds?: number;
  /** Seconds of audio that are recorded but not yet answered. It grows when the link is too slow. */
  onBacklog?: (seconds: number) => void;
}

/**
 * A transcription under way. It runs whether or not its updates are read. After a failure, the updates
 * that came before it are still delivered, and then the iterator throws.
 */
export interface Transcription extends AsyncIterable<Update> {
  readonly result: Promise<Transcript>;
  /**
   * Resolves when the last reply has arrived, or sending has failed. Start the next recording of a batch on
   * this and not on `result`, whose moment depends on what was said.
   */
  readonly sent: Promise<void>;
}

/** What a model does and what a recording will cost, known once the model's manifest has arrived. */
export interface ModelInfo {
  name: string;
  sends: 'features' | 'waveform';
  returns: 'phones' | 'words';
  /** The names of the phones or words that it scores. The first is silence. */
  outputs: string[];
  /** What a model of voice commands listens for. A dictation model has none. */
  commands?: string[];
  hopSeconds: number;
  requestBytes: number;
  replyBytes: number;
  keyBytes: number;
}

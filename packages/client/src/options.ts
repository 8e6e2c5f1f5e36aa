// What a caller gives a client, of speech or of tensors.
import { hashSchema } from '@sotto/he-codec';
import { SottoError } from './errors.ts';

/** A secret key with its evaluation keys. Whoever holds it can read every visit made with it. */
export interface SavedKeys {
  secret: Uint8Array;
  evaluation: Uint8Array;
}

export type Status =
  | { kind: 'download'; file: string; loadedBytes: number; totalBytes: number }
  | { kind: 'keys'; stage: 'making' | 'sending' | 'ready'; bytes: number }
  /** `down` and `busy` last while requests are retried; `restarted` means that the keys are sent again. */
  | { kind: 'server'; state: 'up' | 'down' | 'busy' | 'restarted' };

export interface SottoOptions {
  /** The server's base URL. */
  server: string;
  /** The SHA-256 of the model's `bundle.json`, from a source that you trust: never from the server. */
  model: string;
  token?: string;
  /** Default: fresh keys, which cannot be linked to any earlier visit. */
  keys?: SavedKeys;
  /** Never load the text model, and return bare words. */
  verbatim?: boolean;
  /** In a browser, the name of a CacheStorage cache that keeps model files under their hashes. */
  cacheName?: string;
  /** In Node, a folder that holds the model's bundle, to read in place of downloading it. */
  folder?: string;
  /** How long a failing request is retried before the transcription fails. Default 60; may be Infinity. */
  retrySeconds?: number;
  onStatus?: (status: Status) => void;
}

/** Refuses a model or a token that could never work, before anything starts. */
export function checkOptions({ model, token }: SottoOptions): void {
  if (!hashSchema.safeParse(model).success) {
    throw new SottoError(
      'bad-input',
      'Give as the model the hash that "sotto models" prints: 64 lower-case hex digits.',
    );
  }
  if (token && !/^[!-~]+$/.test(token))
    throw new SottoError('bad-input', 'A token has only printable ASCII, and no spaces.');
}

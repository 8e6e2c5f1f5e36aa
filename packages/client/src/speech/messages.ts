// What the threads say to each other. Replies go one way only:
//
//   audio -> sender (features, encryption, HTTP) -> receiver (decryption, decoding) -> writer (text) -> caller
//
// Nothing leads back from the receiver to the sender, so no request can depend on a decryption, or wait for one.
import type { Plan } from '@sotto/dpn-core';
import type { Ciphertext } from '@sotto/he-codec';
import { type ErrorCode, SottoError } from '../errors.ts';
import type { SavedKeys, SottoOptions, Status } from '../options.ts';
import type { Task } from './task.ts';
import type { BlockReport, ModelInfo, TranscribeOptions, Update } from './types.ts';

/** A port that carries `Out` away and brings `In`. */
export interface Channel<In, Out> extends MessagePort {
  postMessage(message: Out, transfer?: Transferable[] | StructuredSerializeOptions): void;
  onmessage: ((event: MessageEvent<In>) => void) | null;
}

/** A `SottoError`, whose class would be lost between threads. */
export interface Failure {
  code: ErrorCode;
  message: string;
}

export function failureOf(error: unknown, code?: ErrorCode): Failure {
  const known = SottoError.from(error, code);
  return { code: known.code, message: known.message };
}

export const errorOf = ({ code, message }: Failure): SottoError => new SottoError(code, message);

export type Reading = Pick<TranscribeOptions, 'verbatim' | 'words' | 'phrases'>;

export interface Start {
  type: 'start';
  id: number;
  sampleRate: number;
  /** Brings samples, then null. If `isPaced`, it gets a message back for each chunk that has found room. */
  audio: MessagePort;
  isPaced: boolean;
  /** Without it, no block is reported. */
  reportEverySeconds?: number;
  reading: Reading;
}

export type ToSender = Start | { type: 'cancel'; id: number };

type Fatal = { type: 'fatal'; failure: Failure };

export type FromSender =
  | Fatal
  | { type: 'status'; status: Status }
  | { type: 'info'; info: ModelInfo }
  | { type: 'keys'; keys: SavedKeys }
  | { type: 'ready' }
  | { type: 'backlog'; id: number; seconds: number }
  | { type: 'sent'; id: number };

type Open = { type: 'open'; id: number; reading: Reading };
type End = { type: 'end'; id: number; seconds: number; failure?: Failure };

export type SentReport = Omit<BlockReport, 'phones' | 'milliseconds'> & {
  milliseconds: Omit<BlockReport['milliseconds'], 'decrypt' | 'decode'>;
};

export type ToReceiver =
  | Open
  | End
  | { type: 'key'; plan: Plan; secret: Uint8Array }
  | { type: 'files'; task: Task; files: Uint8Array[] }
  | { type: 'reply'; id: number; frames: number; ciphertexts: Ciphertext[]; report?: SentReport };

/** The writer changes the updates, and passes on the rest. */
export type Heard =
  | Open
  | End
  | Fatal
  | { type: 'update'; id: number; update: Update; isLast: boolean }
  | { type: 'report'; id: number; report: BlockReport }
  /** The word list cannot be used. This is known before anything of the recording is decrypted. */
  | { type: 'refused'; id: number; failure: Failure };

export interface SenderStart {
  options: Omit<SottoOptions, 'onStatus'>;
  caller: Channel<ToSender, FromSender>;
  receiver: Channel<never, ToReceiver>;
  /** Gets the text model. */
  writer?: Channel<never, Uint8Array>;
}

export interface ReceiverStart {
  sender: Channel<ToReceiver, never>;
  next: Channel<never, Heard>;
  /** Brings a reply, and gets what a wrong key makes of it. */
  wrongKey: Channel<Uint8Array, Uint8Array | Failure>;
}

export interface WriterStart {
  sender: Channel<Uint8Array, never>;
  receiver: Channel<Heard, never>;
  caller: Channel<never, Heard>;
}

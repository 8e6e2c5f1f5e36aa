export type ErrorCode =
  /** The server did not answer, or was too slow, for the whole of `retrySeconds`. */
  | 'server-down'
  /** The server said that it was full for the whole of `retrySeconds`. */
  | 'server-busy'
  /** The server wants a token, or another one. */
  | 'unauthorized'
  /** The server does not have the pinned model. */
  | 'model-missing'
  /** A model's file does not match its hash, or asks for something that this client does not do. */
  | 'model-damaged'
  /** The server refused a request, or answered outside the protocol. */
  | 'bad-reply'
  /** The audio cannot be read. */
  | 'bad-audio'
  /** An option or a tensor is not valid. */
  | 'bad-input'
  /** The caller's signal fired, or the client was closed. */
  | 'aborted'
  /** A fault in Sotto or in the platform. */
  | 'internal';

/** Every failure of the SDK. The message says what to do, and never holds a secret or a transcript. */
export class SottoError extends Error {
  override readonly name = 'SottoError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  static from(error: unknown, code: ErrorCode = 'internal'): SottoError {
    if (error instanceof SottoError) return error;
    return new SottoError(code, error instanceof Error ? error.message : String(error), { cause: error });
  }
}

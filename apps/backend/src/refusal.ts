import type { Problem } from '@sotto/he-codec';

const STATUS: Record<Problem['code'], number> = {
  malformed: 400,
  unauthorized: 401,
  'keys-missing': 404,
  'model-missing': 404,
  'not-found': 404,
  'too-slow': 408,
  'too-large': 413,
  'too-many': 429,
  internal: 500,
  busy: 503,
};

/** A request that the server turns down. Its message goes to the client. */
export class Refusal extends Error {
  readonly code: Problem['code'];
  readonly status: number;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: Problem['code'], message: string, retryAfterSeconds?: number) {
    super(message);
    this.code = code;
    this.status = STATUS[code];
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

import { type Problem, WireError } from '@sotto/he-codec';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { Refusal } from '../refusal.ts';

function refusalOf(error: Error & { status?: number }): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof WireError) return new Refusal('malformed', error.message);
  // Express's own, for a path that cannot be decoded or a range that cannot be met.
  if (error.status && error.status < 500) return new Refusal('malformed', 'The request is not valid.');
  return undefined;
}

/** Answers every failure with a `Problem`. Only the log gets the details of an unexpected one. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const known = refusalOf(error);
    if (!known && !response.closed) log.error({ error: error.stack }, 'request failed');
    if (response.headersSent) return void response.destroy();
    const { status, code, message, retryAfterSeconds } =
      known ?? new Refusal('internal', 'The server failed. Try again.');
    if (retryAfterSeconds) response.set('Retry-After', String(retryAfterSeconds));
    response.locals.refusal = code;
    response.removeHeader('Content-Encoding');
    response.status(status).set('Cache-Control', 'no-store').type('json');
    response.json({ code, message } satisfies Problem);
  };
}

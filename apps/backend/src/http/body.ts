import { finished } from 'node:stream';
import type { Request, Response } from 'express';
import { Refusal } from '../refusal.ts';

/** Half of what the SDK allows itself, so that it is the client that gives up on a slow link. */
const SLOWEST_BYTES_PER_SECOND = 8000;
const LINGER_MS = 5000;

const tooLarge = (maxBytes: number): Refusal =>
  new Refusal('too-large', `The body may have at most ${maxBytes} bytes.`);

export function checkLength(request: Request, maxBytes: number): void {
  if (Number(request.get('Content-Length')) > maxBytes) throw tooLarge(maxBytes);
}

/**
 * Reads into one buffer, so that memory does not depend on how finely the sender cuts the body. The sender starts
 * with `stallSeconds` in hand, earns time with each byte, and can never have more than that in hand.
 */
export function readBody(request: Request, maxBytes: number, stallSeconds: number): Promise<Uint8Array> {
  const { promise, resolve, reject } = Promise.withResolvers<Uint8Array>();
  const body = new Uint8Array(Math.min(Number(request.get('Content-Length') ?? maxBytes), maxBytes));
  let length = 0;
  let deadlineMs = performance.now() + 1000 * stallSeconds;
  const watch = setInterval(() => {
    if (performance.now() > deadlineMs) reject(new Refusal('too-slow', 'The body arrives too slowly.'));
  }, 500);
  const take = (chunk: Buffer): void => {
    if (length + chunk.length > maxBytes) {
      reject(tooLarge(maxBytes));
      return;
    }
    body.set(chunk, length);
    length += chunk.length;
    const earnedMs = (1000 * chunk.length) / SLOWEST_BYTES_PER_SECOND;
    deadlineMs = Math.min(deadlineMs + earnedMs, performance.now() + 1000 * stallSeconds);
  };
  request.on('data', take);
  const stopWaiting = finished(request, (error) => {
    if (error) reject(new Refusal('malformed', 'The body was cut short.'));
    else resolve(body.subarray(0, length));
  });
  return promise.finally(() => {
    clearInterval(watch);
    stopWaiting();
    request.off('data', take);
  });
}

/** Discards what is left of a body for a while, so that its sender can read our answer, and then hangs up. */
export function discardUnread(request: Request, response: Response, next: () => void): void {
  response.on('finish', () => {
    if (request.complete) return;
    request.resume();
    setTimeout(() => request.complete || request.socket.destroy(), LINGER_MS).unref();
  });
  next();
}

/** Fires when the client hangs up. */
export function goneSignal(response: Response): AbortSignal {
  const controller = new AbortController();
  const leave = (): void => controller.abort(new Refusal('malformed', 'The client has gone.'));
  if (response.closed) leave();
  else response.on('close', () => response.writableEnded || leave());
  return controller.signal;
}

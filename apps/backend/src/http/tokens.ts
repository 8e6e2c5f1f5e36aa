import { hash } from 'node:crypto';
import type { RequestHandler } from 'express';
import { Refusal } from '../refusal.ts';

/** Compares hashes, so that the time taken says nothing of a token. With no tokens, everyone passes. */
export function requireToken(tokens: string[]): RequestHandler {
  const known = new Set(tokens.map((token) => hash('sha256', token)));
  return (request, response, next) => {
    const [, token = ''] = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '') ?? [];
    if (known.size === 0 || known.has(hash('sha256', token))) return next();
    response.set('WWW-Authenticate', 'Bearer');
    throw new Refusal('unauthorized', 'This server needs a valid bearer token.');
  };
}

import { SottoError } from '@sotto/client';
import * as z from 'zod/mini';

const model = z.object({ name: z.string(), hash: z.string().check(z.regex(/^[0-9a-f]{64}$/)) });
const site = z.object({
  server: z.string(),
  models: z.array(model).check(z.minLength(1)),
  token: z.optional(z.string()),
});

export type Model = z.infer<typeof model>;
export type Site = z.infer<typeof site>;

/** One of the page's own files, which its host serves. */
export async function fetchOwnFile(name: string): Promise<Blob> {
  const unreachable = (cause: unknown): never => {
    throw new SottoError('server-down', `${name} could not be fetched.`, { cause });
  };
  const response = await fetch(name, { cache: 'no-cache', signal: AbortSignal.timeout(30_000) }).catch(
    unreachable,
  );
  if (response.status === 404) {
    throw new SottoError('bad-input', `This page’s ${name} is missing. Tell whoever hosts it.`);
  }
  return response.ok ? response.blob().catch(unreachable) : unreachable(response.status);
}

/** The host's `sotto.json`. Its hashes pin the models, so the server cannot swap one. */
export async function loadSite(): Promise<Site> {
  const text = await (await fetchOwnFile('sotto.json')).text();
  try {
    const parsed = site.parse(JSON.parse(text));
    return { ...parsed, server: new URL(parsed.server, new URL('.', location.href)).href };
  } catch (cause) {
    const message = 'This page’s sotto.json must give a server, and models with names and hashes.';
    throw new SottoError('bad-input', `${message} Tell whoever hosts it.`, { cause });
  }
}

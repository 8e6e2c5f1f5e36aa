// The HTTP API, as both sides know it.
import * as z from 'zod/mini';

export const hashSchema = z
  .string()
  .check(z.regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 hash in lower-case hex'));

/** A plain file name: it cannot point into another folder or at another origin, or pose as our own words. */
export const nameSchema = z
  .string()
  .check(z.regex(/^[a-z0-9][a-z0-9._-]{0,63}$/, 'must be a plain lower-case name'));

/** The name of keys, bundles and their files. */
export async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Paths from the server's base URL. */
export const paths = {
  models: (): string => 'v1/models',
  modelFile: (model: string, file: string): string => `v1/models/${model}/files/${file}`,
  keys: (keyId: string): string => `v1/keys/${keyId}`,
  block: (keyId: string, model: string): string => `v1/keys/${keyId}/models/${model}`,
};

export const BINARY_TYPE = 'application/octet-stream';

export const modelListSchema = z.object({
  models: z.array(z.object({ name: nameSchema, hash: hashSchema, preset: nameSchema, task: nameSchema })),
});
export type ModelList = z.infer<typeof modelListSchema>;

export const problemSchema = z.object({
  code: z.enum([
    'malformed',
    'too-large',
    'too-slow',
    'too-many',
    'unauthorized',
    'keys-missing',
    'model-missing',
    'not-found',
    'busy',
    'internal',
  ]),
  message: z.string(),
});
/** The JSON body of every refusal. */
export type Problem = z.infer<typeof problemSchema>;

/** Whether the server has a client's keys. If it has not, this answer also says that it has room for them. */
export const keyStatusSchema = z.object({ held: z.boolean() });

import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { TriangleError } from '../error.ts';
import { COLLABORATOR, MODEL } from '../link/link.ts';

const MAX_DATA_PARTIES = 8;

export const addressSchema = z
  .string()
  .regex(/^.+:\d{1,5}$/, 'expected host:port')
  .transform((text) => ({
    host: text.slice(0, text.lastIndexOf(':')).replace(/^\[(.*)\]$/, '$1'),
    port: Number(text.slice(text.lastIndexOf(':') + 1)),
  }))
  .refine(({ port }) => port >= 1 && port <= 65535, 'expected a port from 1 to 65535');

export type Address = z.infer<typeof addressSchema>;

const entry = z.strictObject({
  fingerprint: z
    .string()
    .toLowerCase()
    .regex(/^[0-9a-f]{64}$/, 'expected the 64 hex digits that keygen printed'),
  address: addressSchema.optional(),
});
const named = entry.extend({
  name: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}$/u, 'expected a plain name'),
});
const allDifferent = (values: string[]): boolean => new Set(values).size === values.length;

const rosterSchema = z
  .strictObject({ model: entry, collaborator: entry, data: z.array(named).min(1).max(MAX_DATA_PARTIES) })
  .transform(({ model, collaborator, data }) => [
    { ...collaborator, name: COLLABORATOR },
    { ...model, name: MODEL },
    ...data,
  ])
  .refine((all) => allDifferent(all.map(({ name }) => name)), 'two parties have the same name')
  .refine((all) => allDifferent(all.map(({ fingerprint }) => fingerprint)), 'two parties have the same key')
  .refine(
    (all) => all.slice(0, -1).every(({ address }) => address),
    'all but the last data party need an address',
  );

/** The collaborator, the model party, and the data parties. Each calls those before it. */
export type Roster = z.infer<typeof rosterSchema>;
export type Member = Roster[number];

export async function readRoster(path: string): Promise<Roster> {
  try {
    return rosterSchema.parse(JSON.parse(new TextDecoder().decode(await readFile(path))));
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new TriangleError(`${path} is not a valid list of parties:\n${problem}`);
  }
}

import { hashSchema, nameSchema } from '@sotto/he-codec';
import * as z from 'zod/mini';
import { planSchema } from './plan.ts';

export const BUNDLE_FORMAT = 1;
export const MANIFEST_FILE = 'bundle.json';
/** Gzipped little-endian 32-bit integers, in the plan's order. Only the server needs them. */
export const WEIGHTS_FILE = 'weights.bin.gz';
/** The network that the weights were compiled from, if the bundle keeps it. No client needs it either. */
export const NETWORK_FILE = 'network.onnx';
export const MAX_MANIFEST_BYTES = 1_000_000;
export const MAX_FILE_BYTES = 200_000_000;

const manifestSchema = z.object({
  format: z.literal(BUNDLE_FORMAT, `is not ${BUNDLE_FORMAT}: the bundle needs another release of Sotto`),
  name: nameSchema,
  plan: planSchema,
  /** What the client does before and after the network. Its other fields belong to that kind. */
  task: z.looseObject({ kind: nameSchema }),
  files: z.record(
    nameSchema,
    z.object({ bytes: z.int().check(z.gte(0), z.lte(MAX_FILE_BYTES)), sha256: hashSchema }),
  ),
});

/** `bundle.json`. It holds the hash of every other file, so its own hash names the whole bundle. */
export type Manifest = z.infer<typeof manifestSchema>;

export function parseManifest(bytes: Uint8Array): Manifest {
  if (bytes.length > MAX_MANIFEST_BYTES)
    throw new Error(`${MANIFEST_FILE} is larger than ${MAX_MANIFEST_BYTES} bytes.`);
  const parsed = manifestSchema.safeParse(JSON.parse(new TextDecoder().decode(bytes)));
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Error(`${MANIFEST_FILE} is not valid at ${path.join('.') || 'its top'}: ${message}.`);
}

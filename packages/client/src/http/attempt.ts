// One HTTP exchange with a server that is not trusted: bounded in size and in time.
import { BINARY_TYPE, type Problem, problemSchema } from '@sotto/he-codec';
import { SottoError } from '../errors.ts';

export interface Call {
  method: 'GET' | 'PUT' | 'POST';
  path: string;
  body?: Uint8Array<ArrayBuffer>;
  /** The most that a successful answer may hold. */
  maxBytes: number;
  onProgress?: (bytes: number) => void;
  signal?: AbortSignal;
}

export interface Answer {
  bytes: Uint8Array<ArrayBuffer>;
  headers: Headers;
}

/** A failure that may pass. */
export class Setback extends Error {
  readonly state: 'down' | 'busy' | 'restarted';
  readonly retryAfterSeconds: number;

  constructor(state: Setback['state'], retryAfterSeconds = 0) {
    super(state);
    this.state = state;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** No answer came in the time allowed. */
export class Lateness extends Setback {}

export const SILENCE_MS = 15_000;
/** An exchange gets the time that a link this slow would need, since `fetch` hides an upload's progress. */
const SLOWEST_BYTES_PER_MS = 16;
const MAX_PROBLEM_BYTES = 16_384;

/** `patience` multiplies the time allowed for each byte. */
export async function attempt(
  base: URL,
  token: string | undefined,
  call: Call,
  patience: number,
): Promise<Answer> {
  const watchdog = new AbortController();
  const allow = (bytes: number): ReturnType<typeof setTimeout> =>
    setTimeout(() => watchdog.abort(), SILENCE_MS + (patience * bytes) / SLOWEST_BYTES_PER_MS);
  const sentBytes = call.body?.length ?? 0;
  // The second timer ends an answer that trickles. Downloads share the link, so they get longer.
  let timer = allow(sentBytes);
  const overall = allow(sentBytes + 4 * call.maxBytes);
  const onProgress = (bytes: number): void => {
    clearTimeout(timer);
    timer = allow(0);
    call.onProgress?.(bytes);
  };
  try {
    const response = await fetch(new URL(call.path, base), {
      method: call.method,
      body: call.body,
      headers: {
        ...(call.body && { 'Content-Type': BINARY_TYPE }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      // Cookies and cache validators would link visits, and a redirect would lead to another party.
      credentials: 'omit',
      // Only a GET is ever cached.
      cache: call.method === 'GET' ? 'no-store' : 'default',
      referrerPolicy: 'no-referrer',
      redirect: 'manual',
      signal: AbortSignal.any([watchdog.signal, ...(call.signal ? [call.signal] : [])]),
    });
    if (!response.ok) throw await refusalOf(response);
    return { bytes: await readAtMost(response, call.maxBytes, onProgress), headers: response.headers };
  } catch (error) {
    call.signal?.throwIfAborted();
    if (error instanceof SottoError || error instanceof Setback) throw error;
    throw watchdog.signal.aborted ? new Lateness('down') : new Setback('down');
  } finally {
    clearTimeout(timer);
    clearTimeout(overall);
    watchdog.abort();
  }
}

async function readAtMost(
  response: Response,
  maxBytes: number,
  onProgress?: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(maxBytes);
  const reader = response.body?.getReader();
  let length = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    if (length + chunk.value.length > maxBytes)
      throw new SottoError('bad-reply', 'The server sent more than was asked for. Use another server.');
    bytes.set(chunk.value, length);
    length += chunk.value.length;
    onProgress?.(length);
  }
  return bytes.subarray(0, length);
}

export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** The server's own words are never shown: they could pose as ours. */
async function refusalOf(response: Response): Promise<Error> {
  const { status } = response;
  if (status === 429 || status === 503)
    return new Setback('busy', Number(response.headers.get('Retry-After')) || 0);
  if (status === 408 || status >= 500) return new Setback('down');
  if (status === 401 || status === 403)
    return new SottoError(
      'unauthorized',
      'The server refused the access token, or needs one. Ask its operator.',
    );
  const code: Problem['code'] | undefined = problemSchema.safeParse(
    parseJson(await readAtMost(response, MAX_PROBLEM_BYTES)),
  ).data?.code;
  if (code === 'keys-missing') return new Setback('restarted');
  if (code === 'model-missing')
    return new SottoError(
      'model-missing',
      'The server does not have this model. Choose one that it lists, or another server.',
    );
  return new SottoError(
    'bad-reply',
    `The server answered with status ${status}. Check that it is a Sotto server, of the same release.`,
  );
}

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ServerLink } from './server-link.ts';

const BLOCK = { method: 'POST', path: 'block', body: new Uint8Array(192_000), maxBytes: 48_000 } as const;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** When each try of one block starts and when the last has failed, in seconds on a fake clock. */
async function fail(
  answer: (signal: AbortSignal) => Promise<Response>,
): Promise<{ tries: number[]; end: number; code: string }> {
  const startMs = performance.now();
  const now = (): number => (performance.now() - startMs) / 1000;
  const tries: number[] = [];
  vi.stubGlobal('fetch', (_url: URL, { signal }: { signal: AbortSignal }) => {
    tries.push(now());
    return answer(signal);
  });
  const link = new ServerLink({ server: 'http://127.0.0.1' });
  const failure = link.persist(() => link.attempt(BLOCK)).catch(({ code }) => ({ tries, end: now(), code }));
  await vi.advanceTimersByTimeAsync(600_000);
  return failure as ReturnType<typeof fail>;
}

const pauses = (tries: number[]): number[] => tries.slice(1).map((at, i) => at - tries[i]);
const refusing = (retryAfter: string) => async (): Promise<Response> =>
  new Response(null, { status: 503, headers: { 'Retry-After': retryAfter } });

it('backs off with jitter, and gives up after a minute', async () => {
  const down = (): Promise<Response> => Promise.reject(new TypeError('fetch failed'));
  const [first, second] = [await fail(down), await fail(down)];
  expect(first.code).toBe('server-down');
  expect(first.end).toBeCloseTo(60, 1);
  expect(pauses(first.tries)[0]).toBeLessThan(0.4);
  expect(Math.min(...pauses(first.tries).slice(4, 8))).toBeGreaterThanOrEqual(1.99);
  expect(Math.max(...pauses(first.tries))).toBeLessThanOrEqual(6);
  expect(first.tries).not.toEqual(second.tries);
});

it('waits as long as it is told, up to half a minute', async () => {
  const { tries, code } = await fail(refusing('10'));
  expect(code).toBe('server-busy');
  expect(Math.min(...pauses(tries).slice(0, 3))).toBeGreaterThan(10);
  expect((await fail(refusing('1e99'))).tries[1]).toBeCloseTo(30.25, 0);
});

it('tries again when a reply never comes', async () => {
  const { tries, end } = await fail(
    (signal) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
  );
  expect(tries[1]).toBeCloseTo(27.25, 0);
  expect(end).toBeLessThan(135);
});

it('gets blocks through a link so slow that together they miss their time', async () => {
  const BYTES_PER_SECOND = 16_000;
  const uploads = new Set<{ leftBytes: number; end(): void }>();
  vi.stubGlobal('fetch', (_url: URL, { body, signal }: { body: Uint8Array; signal: AbortSignal }) => {
    const { promise, resolve, reject } = Promise.withResolvers<Response>();
    const upload = { leftBytes: body.length, end: () => resolve(new Response('')) };
    uploads.add(upload);
    signal.addEventListener('abort', reject);
    return promise.finally(() => uploads.delete(upload));
  });
  const link = new ServerLink({ server: 'http://127.0.0.1', retrySeconds: Infinity });
  let answered = 0;
  for (let block = 0; block < 8; block++) link.persist(() => link.attempt(BLOCK)).then(() => answered++);
  for (let second = 0; second < 600; second++) {
    for (const upload of uploads) {
      upload.leftBytes -= BYTES_PER_SECOND / uploads.size;
      if (upload.leftBytes <= 0) upload.end();
    }
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(answered).toBe(8);
});

it('cannot be held by a reply that trickles', async () => {
  const trickle = async (signal: AbortSignal): Promise<Response> => {
    const pull = async (stream: ReadableStreamDefaultController): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      signal.throwIfAborted();
      stream.enqueue(Uint8Array.of(0));
    };
    return new Response(new ReadableStream({ pull }));
  };
  const { tries, code } = await fail(trickle);
  expect(tries[1]).toBeLessThan(41);
  expect(code).toBe('server-down');
});

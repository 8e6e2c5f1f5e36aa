import { SottoError } from '../errors.ts';
import type { SottoOptions, Status } from '../options.ts';
import { type Answer, attempt, type Call, Lateness, Setback, SILENCE_MS } from './attempt.ts';

export type LinkOptions = Pick<SottoOptions, 'server' | 'token' | 'retrySeconds' | 'onStatus'>;

const FIRST_PAUSE_SECONDS = 0.25;
const LONGEST_PAUSE_SECONDS = 4;
const LONGEST_RETRY_AFTER_SECONDS = 30;
const MOST_PATIENCE = 16;

type ServerState = (Status & { kind: 'server' })['state'];

function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, 1000 * seconds);
    signal?.addEventListener('abort', end);
  });
}

export function parseServer(server: string): URL {
  const base = URL.canParse(server, globalThis.location?.href)
    ? new URL(server, globalThis.location?.href)
    : undefined;
  if (!base || !/^https?:$/.test(base.protocol) || base.username) {
    throw new SottoError(
      'bad-input',
      'The server must be an http or https URL without a user name, such as https://example.org.',
    );
  }
  if (!base.pathname.endsWith('/')) base.pathname += '/';
  return base;
}

/** The way to one server. What it sends again, and when, depends only on how the server answered. */
export class ServerLink {
  readonly #base: URL;
  readonly #options: LinkOptions;
  #state: ServerState = 'up';
  /** Uploads share the link, so on a slow one all can be late at once. The next then get longer, or none would end. */
  #patience = 1;

  constructor(options: LinkOptions) {
    this.#base = parseServer(options.server);
    this.#options = options;
  }

  /** A single try, for use inside `persist`. */
  async attempt(call: Call): Promise<Answer> {
    const [patience, startMs] = [this.#patience, performance.now()];
    try {
      const answer = await attempt(this.#base, this.#options.token, call, patience);
      if (call.body && performance.now() - startMs < SILENCE_MS) this.#patience = 1;
      return answer;
    } catch (error) {
      if (error instanceof Lateness) this.#patience = Math.min(2 * patience, MOST_PATIENCE);
      throw error;
    }
  }

  /** Repeats `work` after each setback, with growing and jittered pauses, for `retrySeconds` from the first. */
  async persist<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    let deadline: number | undefined;
    for (let tries = 0; ; tries++) {
      signal?.throwIfAborted();
      try {
        const result = await work();
        this.#enter('up');
        return result;
      } catch (error) {
        if (!(error instanceof Setback)) throw error;
        this.#enter(error.state);
        deadline ??= performance.now() + 1000 * (this.#options.retrySeconds ?? 60);
        const secondsLeft = (deadline - performance.now()) / 1000;
        // A server that asks for the keys is up, and `RemoteNetwork` limits how often it may ask.
        if (secondsLeft <= 0 && error.state !== 'restarted') throw this.#failure(error);
        const backOff =
          Math.min(FIRST_PAUSE_SECONDS * 2 ** tries, LONGEST_PAUSE_SECONDS) * (0.5 + Math.random());
        const asked = Math.min(Math.max(error.retryAfterSeconds, 0), LONGEST_RETRY_AFTER_SECONDS);
        await pause(Math.min(asked + backOff, Math.max(secondsLeft, 0)), signal);
      }
    }
  }

  report(status: Status): void {
    this.#options.onStatus?.(status);
  }

  #enter(state: ServerState): void {
    if (state !== this.#state) this.report({ kind: 'server', state });
    this.#state = state;
  }

  #failure({ state }: Setback): SottoError {
    return state === 'down'
      ? new SottoError(
          'server-down',
          `The server at ${this.#base.origin} does not answer. Check its address and your connection.`,
        )
      : new SottoError('server-busy', `The server at ${this.#base.origin} is full. Try again later.`);
  }
}

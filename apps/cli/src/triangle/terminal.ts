import { PeerStopped, TriangleError } from '@sotto/triangle/error';
import { onInterrupt } from '../interrupt.ts';
import { printable } from '../terminal.ts';

/** The exit status of a party whose run was ended by another party. */
export const STOPPED_BY_PEER = 3;
export const ERROR_PREFIX = 'error: ';
const PROGRESS_EVERY_MS = 2000;

/** Everything but results goes to standard error. */
export function say(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export function progress(tell: (text: string) => void): (done: number, rows: number) => void {
  let last: number | undefined;
  return (done, rows) => {
    last ??= performance.now();
    if (performance.now() - last < PROGRESS_EVERY_MS) return;
    last = performance.now();
    tell(`${Math.floor((100 * done) / rows)}% of ${count(rows, 'row')}`);
  };
}

export async function reportingErrors(action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof TriangleError)) throw error;
    say(ERROR_PREFIX + error.message);
    process.exitCode = error instanceof PeerStopped ? STOPPED_BY_PEER : 1;
  }
}

/** From now on, Ctrl-C and SIGTERM abort the returned signal, so that the command can tidy up. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  process.once(
    'SIGTERM',
    onInterrupt(() => controller.abort()),
  );
  return controller.signal;
}

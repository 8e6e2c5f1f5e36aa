// Everything that is not a result goes to standard error.
import { getSystemErrorMap } from 'node:util';

const CLEAR_LINE = '\r\x1b[K';
let showing = false;

/** A file's name, or a server's message, must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

/** Replaces the status line, which only a terminal gets. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(CLEAR_LINE + printable(text).slice(0, (process.stderr.columns || 80) - 1));
  showing = true;
}

export function clearStatus(): void {
  if (showing) process.stderr.write(CLEAR_LINE);
  showing = false;
}

export function print(text: string): void {
  clearStatus();
  process.stdout.write(text);
}

export function warn(message: string): void {
  clearStatus();
  process.stderr.write(`sotto: ${printable(message)}\n`);
}

/** Says what failed, and makes the exit status 1. */
export function reportError(error: unknown, subject?: string): void {
  const { errno = 0, path, message = String(error) } = error as NodeJS.ErrnoException;
  const system = path === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  const parts = system ? [subject, path === subject ? undefined : path, system] : [subject, message];
  warn(parts.filter((part) => part !== undefined).join(': '));
  process.exitCode = 1;
}

export function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** Returns a function that shows how far a job has come, given a share from 0 to 1. */
export function progress(label: string): (share: number) => void {
  let first: { at: number; share: number } | undefined;
  return (share) => {
    const at = performance.now() / 1000;
    // The pace is taken from the first report, so that setting up the keys does not count.
    first ??= { at, share };
    const pace = (at - first.at) / (share - first.share);
    const left = at - first.at > 1 && share < 1 ? `, ${clock(pace * (1 - share))} left` : '';
    showStatus(`${Math.floor(100 * Math.min(share, 1))}%${left}  ${label}`);
  };
}

import { expect, onTestFinished, test, vi } from 'vitest';
import { progress } from './terminal.ts';

function shown(isTTY: boolean): string[] {
  const written: string[] = [];
  vi.useFakeTimers();
  vi.stubGlobal('process', { stderr: { isTTY, write: (text: string) => written.push(text) } });
  onTestFinished(() => void vi.useRealTimers());
  const show = progress('talk\x1b[2J.mp3');
  show(0.1);
  vi.advanceTimersByTime(30_000);
  show(0.4);
  vi.unstubAllGlobals();
  return written;
}

test('a terminal sees the share done and the time left, and no escape from a name', () => {
  expect(shown(true).at(-1)).toBe('\r\x1b[K40%, 1:00 left  talk\uFFFD[2J.mp3');
});

test('a log sees no progress', () => {
  expect(shown(false)).toEqual([]);
});

import { setImmediate } from 'node:timers/promises';
import { SottoError, type Transcript } from '@sotto/client';
import { expect, test, vi } from 'vitest';
import { runBatch } from './batch.ts';

test('every recording is sent while the words of the first are still awaited', async () => {
  const words = Promise.withResolvers<Transcript>();
  const events: string[] = [];
  const batch = runBatch(
    ['a', 'b', 'c'],
    async (name) => {
      events.push(`send ${name}`);
      return {
        transcription: { sent: Promise.resolve(), result: words.promise },
        finish: () => words.promise.then(() => void events.push(`print ${name}`)),
      };
    },
    () => events.push('error'),
  );
  await vi.waitFor(() => expect(events).toEqual(['send a', 'send b', 'send c']));
  words.resolve({ text: '', words: [], gaps: [], seconds: 0 });
  await batch;
  expect(events.slice(3)).toEqual(['print a', 'print b', 'print c']);
});

test("a recording's own fault is passed over, and the server's ends the batch", async () => {
  const reported: string[] = [];
  const batch = runBatch(
    ['bad-audio', 'unauthorized', 'bad-audio'] as const,
    (code) => Promise.reject(new SottoError(code, code)),
    (_, code) => reported.push(code),
  );
  await expect(batch).rejects.toThrow('unauthorized');
  expect(reported).toEqual(['bad-audio']);
});

test('a fault in the decoder does not stop the later recordings, which the server would see', async () => {
  const sent: string[] = [];
  const reported: string[] = [];
  await runBatch(
    ['a', 'b', 'c'],
    async (name) => {
      sent.push(name);
      const result = Promise.reject(new SottoError('internal', 'The decoder failed.'));
      return { transcription: { sent: setImmediate(), result }, finish: () => result };
    },
    (_, name) => reported.push(name),
  );
  expect([sent.join(''), reported.join('')]).toEqual(['abc', 'abc']);
});

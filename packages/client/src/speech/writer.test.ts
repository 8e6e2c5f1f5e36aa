import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Heard } from './messages.ts';
import type { Update } from './types.ts';
import { runWriter } from './writer.ts';

test('words that come before the text model are shown bare, then written, and progress never runs back', async () => {
  const [text, bare, heard] = [0, 1, 2].map(() => new MessageChannel());
  onTestFinished(() => {
    for (const { port1 } of [text, bare, heard]) port1.close();
  });
  const updates: Update[] = [];
  const ended = Promise.withResolvers<void>();
  heard.port1.onmessage = ({ data }: MessageEvent<Heard>) => {
    if (data.type === 'update') updates.push(data.update);
    if (data.type === 'end') ended.resolve();
  };
  runWriter({ sender: text.port2, receiver: bare.port2, caller: heard.port2 });

  const post = (message: Heard): void => bare.port1.postMessage(message);
  const gap = { start: 1, end: 2 };
  post({ type: 'open', id: 0, reading: {} });
  for (const [start, word] of ['hello', '', 'there'].entries()) {
    const settled = word ? [{ word, start, end: start + 1, confidence: 1 }] : [];
    const update = { settled, tentative: [], gaps: word ? [] : [gap], seconds: start + 1 };
    post({ type: 'update', id: 0, update, isLast: start === 2 });
  }
  post({ type: 'end', id: 0, seconds: 3 });
  await vi.waitFor(() => expect(updates).toHaveLength(3), 60_000);
  expect(updates[2]).toMatchObject({ settled: [], tentative: [{ word: 'hello' }, { word: 'there' }] });

  text.port1.postMessage(
    readFileSync(new URL('../../../../models/bundles/dictation/punctuation.onnx', import.meta.url)),
  );
  await ended.promise;
  expect(updates.map(({ seconds }) => seconds)).toEqual([1, 2, 3, 3]);
  expect(updates[3]).toMatchObject({ tentative: [], gaps: [gap] });
  expect(updates[3].settled.map(({ word }) => word).join(' ')).toMatch(/^Hello\W? there\W$/i);
});

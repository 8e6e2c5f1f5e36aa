import type { Update, Word } from '@sotto/client';
import { expect, test } from 'vitest';
import { Draft } from './draft.ts';

const word = (text: string, start: number): Word => ({ word: text, start, end: start + 0.5, confidence: 1 });

/** Plays updates into a draft. A function among them runs in its turn. */
function play(draft: Draft, seconds: number, ...steps: (Partial<Update> | (() => void))[]): Promise<void> {
  return draft.follow({
    result: Promise.resolve({ text: '', words: [], gaps: [], seconds }),
    async *[Symbol.asyncIterator]() {
      for (const step of steps) {
        if (typeof step === 'function') step();
        else yield { settled: [], tentative: [], gaps: [], seconds, ...step };
      }
    },
  });
}

test('a second recording follows the first in text and in time, gaps included', async () => {
  const draft = new Draft();
  await play(draft, 10, { settled: [word('One.', 1)] });
  await play(draft, 5, { settled: [word('Two', 0), word('three.', 4)], gaps: [{ start: 1.5, end: 3 }] });
  expect(draft.transcript).toEqual({
    text: 'One. Two [gap 11.5-13.0 s] three.',
    words: [word('One.', 1), word('Two', 10), word('three.', 14)],
    gaps: [{ start: 11.5, end: 13 }],
    seconds: 15,
  });
});

test.each([
  ['One. Four five.', 'One. Two three. Four five.'],
  ['Won.\nFor five!', 'Won.\nTwo three. For five!'],
  ['One.', 'One. Two three.'],
])('words that are answered late go to their place in %j', async (edited, expected) => {
  const draft = new Draft();
  const recording = (...settled: Word[]) => ({
    result: Promise.resolve({ text: '', words: [], gaps: [], seconds: 3 }),
    async *[Symbol.asyncIterator]() {
      for (const one of settled) yield { settled: [one], tentative: [], gaps: [], seconds: 3 };
    },
  });
  await draft.follow(recording(word('One.', 1)));
  await draft.follow(recording(word('Four', 0), word('five.', 1)), 6);
  draft.edit(edited);
  await draft.follow(recording(word('Two', 0), word('three.', 1)), 3);
  expect([draft.text, draft.transcript.seconds]).toEqual([expected, 9]);
  expect(draft.transcript.words.slice(1, 3)).toEqual([word('Two', 3), word('three.', 4)]);
});

test('edits survive new words, and an undo brings the times back', async () => {
  const draft = new Draft();
  const edit = (): void => draft.edit('Won\n');
  await play(draft, 9, { settled: [word('One', 1)] }, edit, { settled: [word('two', 5)] });
  expect(draft.text).toBe('Won\ntwo');
  draft.edit('');
  draft.edit('Won two');
  expect(draft.transcript.words).toEqual([word('Won', 1), word('two', 5)]);
});

test('words typed over a gap take its place and its time', async () => {
  const draft = new Draft();
  await play(draft, 4, { settled: [word('a', 0), word('c', 3)], gaps: [{ start: 1, end: 1.5 }] });
  draft.edit('a b c');
  expect(draft.transcript).toMatchObject({ gaps: [], words: [word('a', 0), word('b', 1), word('c', 3)] });
});

test('typed words in brackets are no gap', () => {
  const draft = new Draft();
  draft.edit('my [gap year] abroad');
  const { words, gaps } = draft.transcript;
  expect([words.map(({ word }) => word).join(' '), gaps]).toEqual(['my [gap year] abroad', []]);
});

test('a failure keeps the tentative words', async () => {
  const draft = new Draft();
  const fail = (): never => {
    throw new Error('down');
  };
  await expect(
    play(draft, 3, { settled: [word('a', 0)], tentative: [word('b', 1)] }, fail),
  ).rejects.toThrow();
  expect([draft.text, draft.state.tentative, draft.unsaved]).toEqual(['a b', '', true]);
});

test('times do not drift over two hours of recordings', async () => {
  const draft = new Draft();
  for (let i = 0; i < 1000; i++) await play(draft, 7.2, { settled: [word('Word.', 0.03)] });
  expect(draft.transcript.words.at(-1)?.start).toBe(7192.83);
});

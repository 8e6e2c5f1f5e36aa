import { readFileSync } from 'node:fs';
import { spokenWords } from '@sotto/speech';
import { Formatter } from '@sotto/speech/text';
import { expect, it } from 'vitest';
import { TextWriter } from './text-writer.ts';
import type { Word } from './types.ts';

const formatter = await Formatter.create(
  readFileSync(new URL('../../../../models/bundles/dictation/punctuation.onnx', import.meta.url)),
);

const NOTE = `The boiler broke again last night. I rang the shop, but nobody answered. Do you know anyone who could
  look at it? The last repair cost 325 dollars. My sister says that we should buy a new one. She may be right.
  It was put in before we moved here in 1998. What do you think? We can talk about it when you get home.`;

const said = (text: string, from = 0): Word[] =>
  spokenWords(text).map((word, i) => ({ word, start: from + i / 2, end: from + (i + 1) / 2, confidence: 1 }));

/** Settles `step` words in each update, with the next two as tentative. */
async function stream(words: Word[], step: number, writer = new TextWriter()): Promise<string[]> {
  const written: Word[] = [];
  for (let at = 0; at < words.length; at += step) {
    const [settled, tentative] = [words.slice(at, at + step), words.slice(at + step, at + step + 2)];
    const update = { settled, tentative, gaps: [], seconds: settled[settled.length - 1].end + 1 };
    written.push(...(await writer.write(formatter, update, at + step >= words.length)).settled);
  }
  return written.map(({ word }) => word);
}

it.each([1, 3, 7])(
  'writes nearly the same text from %i words at a time as from all at once',
  async (step) => {
    const whole = (await formatter.format(said(NOTE))).map(({ word }) => word);
    const streamed = await stream(said(NOTE), step);
    expect(spokenWords(streamed.join(' '))).toEqual(spokenWords(NOTE));
    expect(streamed.filter((word, i) => word !== whole[i]).length).toBeLessThanOrEqual(4);
    expect(streamed.join(' ')).not.toMatch(/[.?] [a-z]/);
  },
);

it('ends a sentence after a long silence, and starts the next with a capital', async () => {
  const writer = new TextWriter();
  const update = { settled: said('i think that the'), tentative: [], gaps: [], seconds: 6 };
  const { settled } = await writer.write(formatter, update, false);
  expect(settled.map(({ word }) => word)).toEqual(['I', 'think', 'that', 'the.']);
  expect((await stream(said('door is open', 6), 3, writer))[0]).toBe('Door');
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Gap, Transcript, Word } from '../speech/types.ts';
import { captions } from './captions.ts';
import { formatTranscript } from './format.ts';
import { transcriptText } from './text.ts';

function transcript(spoken: [string, number, number][], gaps: Gap[] = []): Transcript {
  const words: Word[] = spoken.map(([word, start, end]) => ({ word, start, end, confidence: 1 }));
  return { text: transcriptText(words, gaps), words, gaps, seconds: (words.at(-1)?.end ?? 0) + 5 };
}

const seconds = (max: number) => fc.integer({ min: 0, max: max * 100 }).map((n) => n / 100);

test('captions keep every limit and every character, whatever the user typed', () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 100, size: 'max' }),
    fc.lorem({ maxCount: 3 }),
  );
  const pause = fc.oneof({ arbitrary: fc.constant(0), weight: 8 }, { arbitrary: seconds(2), weight: 1 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(text, pause, fc.oneof(seconds(0.5), seconds(9))), { maxLength: 60 }),
      (drawn) => {
        let now = 0;
        const input = transcript(
          drawn.map(([word, wait, length]) => {
            now += wait + length;
            return [word, now - length, now];
          }),
        );
        const result = captions(input);
        result.forEach(({ startMs, endMs, lines }, index) => {
          expect(lines.length).toBeLessThanOrEqual(2);
          for (const line of lines) expect([...line].length).toBeLessThanOrEqual(42);
          expect(endMs - startMs).toBeGreaterThan(0);
          expect(endMs - startMs).toBeLessThanOrEqual(7000);
          expect(startMs).toBeGreaterThanOrEqual(result[index - 1]?.endMs ?? 0);
        });
        const letters = (parts: string[]) => parts.join('').replace(/[\s\p{Cc}]/gu, '');
        expect(letters(result.flatMap(({ lines }) => lines))).toBe(
          letters(input.words.map(({ word }) => word)),
        );
      },
    ),
  );
});

test('a caption breaks at a pause and starts with its first word, also after two hours', () => {
  const input = transcript([
    ['Good', 0.51, 0.8],
    ['night.', 0.8, 1.7],
    ['Morning', 7325.04, 7325.5],
  ]);
  expect(formatTranscript(input, 'srt')).toBe(
    '1\n00:00:00,510 --> 00:00:01,700\nGood night.\n\n2\n02:02:05,040 --> 02:02:06,040\nMorning\n\n',
  );
});

test('speech that overflows a caption breaks at its longest pause', () => {
  const spoken = Array.from({ length: 20 }, (_, i): [string, number, number] => {
    const start = i * 0.3 + (i >= 11 ? 0.2 : 0);
    return [`w${i}`.padEnd(4, 'x'), start, start + 0.3];
  });
  expect(captions(transcript(spoken)).map(({ startMs }) => startMs)).toEqual([0, 3500]);
});

test('text that looks like markup stays text', () => {
  const input = transcript([['<b>R&D</b>\n\n--> {\\an8}', 0, 2]]);
  expect(formatTranscript(input, 'vtt')).toBe(
    'WEBVTT\n\n00:00:00.000 --> 00:00:02.000\n&lt;b&gt;R&amp;D&lt;/b&gt; --&gt; {\\an8}\n',
  );
  const line = formatTranscript(input, 'srt').split('\n')[2];
  expect(line).not.toMatch(/<\/?b>|-->|\{\\/);
  expect(line.replaceAll('\u2060', '')).toBe('<b>R&D</b> --> {\\an8}');
});

test('every format marks a gap with its times', () => {
  const gap = { start: 1.44, end: 2.88 };
  const input = transcript(
    [
      ['one', 1, 1.4],
      ['two', 2.9, 3.2],
    ],
    [gap],
  );
  expect(formatTranscript(input, 'txt')).toBe('one [gap 1.4-2.9 s] two\n');
  expect(formatTranscript(input, 'srt')).toContain('00:00:01,440 --> 00:00:02,880\n[gap 1.4-2.9 s]\n');
  expect(formatTranscript(input, 'vtt')).toContain('00:00:01.440 --> 00:00:02.880\n[gap 1.4-2.9 s]\n');
  expect(JSON.parse(formatTranscript(input, 'json')).gaps).toEqual([gap]);
});

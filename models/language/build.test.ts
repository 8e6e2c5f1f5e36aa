import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Decoder, decodeCodebook, decodeLanguageModel, encodeCodebook } from '@sotto/speech';
import * as fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { CODEBOOK_FORMAT } from '../../packages/speech/src/decoder/codebook.ts';
import { idealCodebook, idealScores } from '../../packages/speech/src/decoder/ideal-speech.fixture.ts';
import { LANGUAGE_FORMAT } from '../../packages/speech/src/language/language-model.ts';
import { type History, NATS_PER_COST } from '../../packages/speech/src/language/ngrams.ts';
import { arbitraryRescorer } from '../../packages/speech/src/language/rescorer.fixture.ts';
import { Rescorer } from '../../packages/speech/src/language/rescorer.ts';
import { encodeRescorer, RESCORER_FORMAT } from '../../packages/speech/src/language/rescorer-file.ts';
import { SectionReader, writeSections } from '../../packages/speech/src/language/sections.ts';
import { readCorpus } from './corpus.ts';
import { estimate } from './estimate.ts';
import { HeldOut } from './held-out.ts';
import { prune } from './prune.ts';
import { sortTrigrams } from './trigram-counts.ts';

const folder = mkdtempSync(join(tmpdir(), 'sotto-language-'));
afterAll(() => rmSync(folder, { recursive: true }));

function textFile(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const EVERYDAY = join(import.meta.dirname, 'everyday.txt');
const OUT = join(folder, 'language.bin');
const train = (...options: string[]): { status: number | null; stderr: string } =>
  spawnSync(process.execPath, [join(import.meta.dirname, 'train.ts'), ...options], { encoding: 'utf8' });

train(EVERYDAY, '--out', OUT, '--prune', '0.1');
const bytes = new Uint8Array(readFileSync(OUT));
const language = decodeLanguageModel(bytes);
const speech = idealScores('SIL S IY  Y UW  T AH M AA R OW SIL');

describe('the model', async () => {
  const { spellings, texts } = await readCorpus([{ file: EVERYDAY, weight: 1 }], new HeldOut([]));
  const tables = estimate(prune([sortTrigrams(texts[0], spellings.length)], spellings.length, 0.1));
  const range = (order: number, history: number): number[] => {
    const { starts } = tables[order];
    return Array.from({ length: starts[history + 1] - starts[history] }, (_, i) => starts[history] + i);
  };

  it('gives probabilities that sum to 1 after any two words', () => {
    const after = (order: number, history: number, shorter: number[]): number[] => {
      const { words, logProbabilities, logBackoffs } = tables[order];
      const all = shorter.map((probability) => probability * Math.exp(logBackoffs[history]));
      for (const i of range(order, history)) all[words[i]] = Math.exp(logProbabilities[i]);
      return all;
    };
    const unigrams = after(0, 0, []);
    expect(tables[2].words.length).toBeGreaterThan(20);
    tables[1].words.forEach((last, bigram) => {
      expect(after(2, bigram, after(1, last, unigrams)).reduce((sum, p) => sum + p)).toBeCloseTo(1, 4);
    });
  });

  it('comes back from its file with every n-gram, to within half a step', () => {
    const { ngrams, lexicon } = language;
    const bigramsAfter = (word: number): History => ngrams.extend(ngrams.unigrams, word, ngrams.unigrams);
    const compare = (read: History, order: number, history: number): void => {
      const { words, logProbabilities, logBackoffs } = tables[order];
      expect(Math.abs(read.backoff * NATS_PER_COST + logBackoffs[history])).toBeLessThan(0.251);
      expect([...read.entries].map((entry) => entry >> 8)).toEqual(
        range(order, history).map((i) => words[i]),
      );
      range(order, history).forEach((i, index) => {
        expect(Math.abs((read.entries[index] & 255) * NATS_PER_COST + logProbabilities[i])).toBeLessThan(
          0.251,
        );
        expect(ngrams.canExtend(read, index)).toBe(order < 2 && range(order + 1, i).length > 0);
        if (!ngrams.canExtend(read, index)) return;
        compare(ngrams.extend(read, index, order === 0 ? read : bigramsAfter(words[i])), order + 1, i);
      });
    };
    expect(lexicon.spellings).toEqual(spellings);
    compare(ngrams.unigrams, 0, 0);
  });

  it('decodes speech, also from bytes at an odd address', () => {
    const decoder = new Decoder(idealCodebook, decodeLanguageModel(Uint8Array.of(0, ...bytes).subarray(1)));
    expect([...decoder.push(speech), ...decoder.finish()].map(({ word }) => word)).toEqual([
      'see',
      'you',
      'tomorrow',
    ]);
  });
});

describe('the text', () => {
  it('loses sentences that are held out, or that quote eight of their words', async () => {
    const heldOut = new HeldOut(['THE ZEBRA RAN', 'one two three four five six seven eight nine']);
    const file = textFile(
      'text.txt',
      'The zebra ran! A lion slept.\nTigers count two three four five six seven eight nine.',
    );
    const { spellings } = await readCorpus([{ file, weight: 1 }], heldOut);
    expect(spellings.filter((word) => word.length > 1)).toEqual(['lion', 'slept']);
  });

  it('gets a clear error when there is none, or a weight is wrong', () => {
    expect(train(textFile('empty.txt', ''), '--out', OUT).stderr).toContain('has no sentence');
    expect(train(`${EVERYDAY}:heavy`, '--out', OUT)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"heavy"'),
    });
  });
});

describe.each([
  {
    format: LANGUAGE_FORMAT,
    file: bytes,
    open: (damaged) => new Decoder(idealCodebook, decodeLanguageModel(damaged), { words: ['Morra'] }),
  },
  {
    format: RESCORER_FORMAT,
    file: encodeRescorer(arbitraryRescorer(['', '', 'see', 'you'])),
    open: (damaged) =>
      new Decoder(idealCodebook, { ...language, rescorer: new Rescorer(damaged, language.lexicon) }),
  },
  {
    format: CODEBOOK_FORMAT,
    file: encodeCodebook(idealCodebook),
    open: (damaged) => new Decoder(decodeCodebook(damaged), language),
  },
])('a damaged $format.name', ({ format, file, open }) => {
  const runs = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
  const CLEAR_ERROR = /is damaged|not a Sotto|format version|cannot tell how to say/;
  const damage = fc.tuple(
    fc.constantFrom('flip', 'flip', 'fill', 'cut', 'grow'),
    fc.nat(),
    fc.integer({ min: 1, max: 255 }),
  );
  const harm = (part: Uint8Array, [kind, place, value]: [string, number, number]): Uint8Array => {
    const at = place % part.length;
    if (kind === 'cut') return part.subarray(0, at);
    if (kind === 'grow') return Buffer.concat([part, Buffer.alloc(4 * value, value)]);
    const changed = part.slice();
    const run = changed.subarray(at, at + (kind === 'fill' ? 64 : 1));
    run.set(run.map((byte) => byte ^ value));
    return changed;
  };

  it('is refused', () => {
    fc.assert(
      fc.property(damage, (how) => {
        expect(() => open(harm(file, how))).toThrow(CLEAR_ERROR);
      }),
      runs,
    );
  });

  it('is refused or decodes safely when its checksum has been made right', () => {
    const reader = new SectionReader(format, file);
    const sections = Array.from({ length: format.sectionCount }, () => reader.next(Uint8Array));
    fc.assert(
      fc.property(fc.nat(sections.length - 1), damage, (which, how) => {
        let decoder: Decoder;
        try {
          decoder = open(
            writeSections(
              format,
              sections.map((part, i) => (i === which ? harm(part, how) : part)),
            ),
          );
        } catch (error) {
          return void expect((error as Error).message).toMatch(CLEAR_ERROR);
        }
        for (const { start, end, confidence } of [...decoder.push(speech), ...decoder.finish()]) {
          expect(start >= 0 && start < end && end < 2 && confidence >= 0 && confidence <= 1).toBe(true);
        }
      }),
      runs,
    );
  });
});

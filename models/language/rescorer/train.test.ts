import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Decoder, decodeLanguageModel } from '@sotto/speech';
import { findEntry, NATS_PER_COST } from '@sotto/speech/language';
import { afterAll, expect, it } from 'vitest';
import { idealCodebook, idealScores } from '../../../packages/speech/src/decoder/ideal-speech.fixture.ts';
import { Random } from '../../acoustic/augment/random.ts';
import { readLanguage } from '../../acoustic/model.ts';
import { Rivals } from './rivals.ts';

const folder = mkdtempSync(join(tmpdir(), 'sotto-rescorer-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('draws rivals as often as the n-grams expect them, whether or not they back off', () => {
  const { lexicon, ngrams } = readLanguage();
  const [first, second] = ['at', 'noon'].map((word) => lexicon.idOf(word));
  const bigrams = ngrams.extend(ngrams.unigrams, second, ngrams.unigrams);
  const afterFirst = ngrams.extend(ngrams.unigrams, first, ngrams.unigrams);
  const trigrams = ngrams.extend(afterFirst, findEntry(afterFirst.entries, second), bigrams);
  const orderOf = (word) =>
    [trigrams, bigrams, ngrams.unigrams].findIndex((h) => findEntry(h.entries, word) >= 0);
  const expected = [0, 0, 0];
  lexicon.spellings.forEach((_, word) => {
    const order = orderOf(word);
    const { entries } = [trigrams, bigrams, ngrams.unigrams][order];
    const backoff = [0, trigrams.backoff, trigrams.backoff + bigrams.backoff][order];
    expected[order] += Math.exp(-NATS_PER_COST * (backoff + (entries[findEntry(entries, word)] & 255)));
  });
  const [rivals, random, drawn] = [new Rivals(ngrams).after(first, second), new Random(1), [0, 0, 0]];
  for (let i = 0; i < 50_000; i++) drawn[orderOf(rivals.draw(random))]++;
  const total = expected.reduce((sum, share) => sum + share);
  expected.forEach((share, order) => {
    expect(drawn[order] / 50_000 / (share / total)).toBeCloseTo(1, 0.5);
  });
});

it.skipIf(!process.env.SOTTO_PYTHON)(
  'learns what lies too far back for the n-grams (needs SOTTO_PYTHON)',
  () => {
    writeFileSync(join(folder, 'text.txt'), 'Boats are on the sea. Eyes are on the see.\n'.repeat(50));
    const options = 'text.txt --out language.bin --rescorer rescorer.bin --work work --examples 300000';
    const env = { ...process.env, OMP_NUM_THREADS: '1' };
    execFileSync(process.execPath, [join(import.meta.dirname, '../train.ts'), ...options.split(' ')], {
      cwd: folder,
      env,
    });
    const lastWords = (language) =>
      ['B OW T S', 'AY Z'].map((start) => {
        const decoder = new Decoder(idealCodebook, language);
        const scores = idealScores(`SIL ${start}  AA R  AA N  DH AH  S IY SIL`);
        return [...decoder.push(scores), ...decoder.finish()].at(-1).word;
      });
    const file = join(folder, 'language.bin');
    expect(new Set(lastWords(decodeLanguageModel(readFileSync(file)))).size).toBe(1);
    expect(lastWords(readLanguage(file))).toEqual(['sea', 'see']);
  },
  120_000,
);

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decodeLanguageModel } from '../language/language-model.ts';
import { Pronouncer } from '../language/pronouncer.ts';
import { Decoder, type DecoderOptions } from './decoder.ts';
import { buildEntryList, ListNode } from './entry-list.ts';
import type { Word } from './entry-matching.ts';
import { Grammar } from './grammar.ts';
import { idealCodebook, idealScores, pause } from './ideal-speech.fixture.ts';
import { DEFAULT_SEARCH } from './settings.ts';

const shipped = (file) =>
  readFileSync(new URL(`../../../../models/bundles/dictation/${file}`, import.meta.url));
const language = decodeLanguageModel(shipped('language.bin'), shipped('rescorer.bin'));

const DOOR = 'P L IY Z  OW P AH N  DH AH  D AO R';
const HOUSES = 'DH EH R  AA R  T UW  HH AW S IH Z';

const create = (options?: DecoderOptions): Decoder => new Decoder(idealCodebook, language, options);
const text = (words: Word[]): string => words.map(({ word }) => word).join(' ');
const hear = (decoder: Decoder, phones: string): Word[] => [
  ...decoder.push(idealScores(phones)),
  ...decoder.finish(),
];

describe('dictation', () => {
  const decoder = create();

  it('gives words with their times', () => {
    expect(hear(create(), `SIL ${DOOR} SIL`).map(({ word, start, end }) => [word, start, end])).toEqual([
      ['please', 0.09, 0.45],
      ['open', 0.45, 0.81],
      ['the', 0.81, 0.99],
      ['door', 0.99, 1.26],
    ]);
  });

  it('tells words that sound the same apart by their context', () => {
    expect(text(hear(decoder, `${HOUSES} ${pause(1)} IH T  W AA Z  T UW  L EY T`))).toBe(
      'there are two houses it was too late',
    );
  });

  it('lets a later word choose among earlier ones, wherever the settling beat falls', () => {
    const phones = 'AH  N AY T  G AE L AH P T  AH W EY';
    const plain = new Decoder(idealCodebook, { ...language, rescorer: undefined });
    expect(text(hear(plain, `SIL ${phones} SIL`))).toBe('a night galloped away');
    for (let lead = 1; lead <= 8; lead++) {
      const words = hear(create(), `${' SIL '.repeat(lead)} ${phones} ${pause(2)}`);
      expect(text(words)).toBe('a knight galloped away');
      expect(words[1].confidence).toBeGreaterThan(0.7);
    }
  });

  it('never gives a stretch of speech twice, even if words settle at once', () => {
    for (let lead = 1; lead <= 8; lead++) {
      const hasty = create({ search: { settleFrames: 8 } });
      const words = hear(hasty, `${' SIL '.repeat(lead)} AH  N AY T  G AE L AH P T  AH W EY ${pause(1)}`);
      expect(text(words)).toMatch(/^a k?night galloped away$/);
      expect(words.slice(1).map(({ start }) => start)).toEqual(words.slice(0, -1).map(({ end }) => end));
    }
  });

  it('settles words during a pause, and offers the rest as tentative', () => {
    const settled = decoder.push(idealScores(`${DOOR} ${pause(2)} ${HOUSES} SIL`));
    expect(text(settled)).toMatch(/^please open the door/);
    expect(text([...settled, ...decoder.tentative()])).toBe('please open the door there are two houses');
    expect(text(decoder.finish())).toMatch(/houses$/);
    expect(decoder.tentative()).toEqual([]);
  });

  it('gives the same words however the frames arrive, and whenever it is asked for a guess', () => {
    const phones = `${DOOR} ${pause(0.5)} ${HOUSES} ${DOOR}`;
    const [scores, piecemeal] = [idealScores(phones), create()];
    const words: Word[] = [];
    for (let at = 0; at < scores.length; at += 5 * 64) {
      words.push(...piecemeal.push(scores.subarray(at, at + 5 * 64)));
      piecemeal.tentative();
    }
    expect([...words, ...piecemeal.finish()]).toEqual(hear(create(), phones));
  });

  it('hears nothing in silence, or in scores that say nothing', () => {
    expect(hear(decoder, pause(30))).toEqual([]);
    expect([...decoder.push(new Float32Array(64 * 200)), ...decoder.finish()]).toEqual([]);
    expect(decoder.finish()).toEqual([]);
  });

  it('keeps whole words before a gap, drops the cut one, and moves the clock on', () => {
    const gapped = create();
    const before = [...gapped.push(idealScores(`${DOOR} IH M IY D`)), ...gapped.skip(100)];
    expect(text(before)).toBe('please open the door');
    expect(hear(gapped, HOUSES)[0]).toMatchObject({ word: 'there', start: 4.53 });
  });

  it('is less sure of a word that could be another', () => {
    const [clear, unclear] = ['K', 'K|HH|B|R'].map(
      (first) => hear(decoder, `SIL DH AH ${first} AE T SIL`)[1],
    );
    expect(clear.word).toBe('cat');
    expect(clear.confidence).toBeGreaterThan(0.98);
    expect(unclear.confidence).toBeLessThan(0.95);
  });

  it('refuses broken frames and gaps', () => {
    expect(() => decoder.push(new Float32Array(65))).toThrow('frames of 64');
    expect(() => decoder.push(new Float32Array(64).fill(Number.NaN))).toThrow('finite');
    expect(() => decoder.skip(-1)).toThrow('whole number');
  });
});

describe("the user's words", () => {
  const decoder = create({
    words: ['Zorblatt', 'Renée Müller', 'BOSTON', 'Will', 'NHS', 'R2D2', 'C++', 'New York City'],
  });

  it.each([
    ['AY  M EH T  Z AO R B L AE T', 'i met Zorblatt'],
    ['K AO L  R AH N EY  M AH L ER  N AW', 'call Renée Müller now'],
    ['HH IY  L IH V D  IH N  B AA S T AH N', 'he lived in BOSTON'],
    ['AY  W IH L  G OW', 'i will go'],
    ['DH AH  EH N EY CH EH S', 'the NHS'],
    ['AY  L AY K  AA R T UW D IY T UW', 'i like R2D2'],
    ['AY  L AY K  S IY P L AH S P L AH S', 'i like C++'],
    [
      `IH N  N UW  Y AO R K  S IH T IY ${pause(2)} IH N  N UW  Y AO R K ${pause(2)}`,
      'in New York City in new york',
    ],
  ])('hears %s', (phones, expected) => {
    expect(text(hear(decoder, phones))).toBe(expected);
  });

  it('favours a long entry more than a short one', () => {
    const lists = {
      words: buildEntryList(['cap', 'caterpillar', 'cab driver'], new Pronouncer(language.lexicon)),
      phrases: new ListNode(),
    };
    let context = new Grammar(idealCodebook, language, lists, DEFAULT_SEARCH).start();
    while (context.fallback) context = context.fallback;
    const [short, long, twoWords] = context.entries.map((entry) => entry & 255);
    expect(short).toBeGreaterThan(Math.max(long, twoWords));
  });

  it.each(['東京', '???', '', 'a'.repeat(60)])('says that it cannot pronounce "%s"', (entry) => {
    expect(() => create({ words: [entry] })).toThrow(`cannot tell how to say "${entry}"`);
  });

  it('refuses lists and entries that are too long', () => {
    expect(() => create({ words: Array(5001).fill('word') })).toThrow('at most 5000');
    expect(() => create({ words: ['word '.repeat(30)] })).toThrow('over 120 characters');
  });
});

describe('phrases', () => {
  const decoder = create({ phrases: ['Please open the door', 'Stop', 'stop now'] });

  it('returns each phrase as typed, as soon as a pause has ended it', () => {
    const words = decoder.push(
      idealScores(`${DOOR} ${pause(1)} S T AA P ${pause(1)} S T AA P N AW ${pause(2.5)}`),
    );
    expect(words.map(({ word }) => word)).toEqual(['Please open the door', 'Stop', 'stop now']);
    expect(decoder.finish()).toEqual([]);
  });

  it.each([HOUSES, 'P L IY Z  OW P AH N', 'D OW N T  S T AA P', 'P L IY Z  K L OW Z  DH AH  D AO R'])(
    'rejects %s',
    (phones) => {
      expect(hear(decoder, `SIL ${phones} SIL`)).toEqual([]);
    },
  );

  it.each([
    ['as listed', 'D IH M  P AO R CH  L AE M P  T UW  S AW TH  W IH NG', 1],
    ['with its first word changed', 'HH IH M  P AO R CH  L AE M P  T UW  S AW TH  W IH NG', 0],
    ['with a middle word changed', 'D IH M  P AO R CH  K AE M P  T UW  S AW TH  W IH NG', 0],
    ['with its last word changed', 'D IH M  P AO R CH  L AE M P  T UW  S AW TH  K IH NG', 0],
    ['with a word added', 'D IH M  P AO R CH  L AE M P  T UW  IH N  S AW TH  W IH NG', 0],
  ])('takes a long phrase only word for word: %s', (_, phones, count) => {
    const strict = create({ phrases: ['dim porch lamp two south wing'] });
    expect(hear(strict, `SIL ${phones} SIL`)).toHaveLength(count);
  });

  it('refuses an empty list', () => {
    expect(() => create({ phrases: [] })).toThrow('empty');
  });
});

// What each party can work out from its own messages. Every method is first shown to work where it should.
import Fraction from 'fraction.js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { uniformField } from '../field.ts';
import { fitFormula } from '../fit/fit.ts';
import * as keys from '../link/keys.ts';
import { COLLABORATOR, MODEL } from '../link/link.ts';
import type { Envelope } from '../link/memory.ts';
import {
  inputsFromSums,
  sumsSeenByCollaborator,
  viewOf,
  weightFromQueries,
  weightSeenBy,
} from './insecure/leaks.ts';
import { Ring } from './masked/ring.ts';
import { Stream } from './masked/stream.ts';
import { toWords } from './masked/words.ts';
import type { ProtocolName } from './names.ts';
import { PROTOCOLS } from './protocols.ts';
import { simulate } from './simulate.ts';

const PUBLISHED = ['insecure-ratios', 'insecure-perturbed', 'insecure-polynomial'] as const;
const CHOICES = 16;
const ROWS = 1024;
const FIELDS = [uniformField('x', 0, CHOICES - 1), uniformField('y', 0, CHOICES - 1)];
const ring = await Ring.create(64);
const draw = (count: number): number[] =>
  Array.from({ length: count }, () => Math.floor(Math.random() * CHOICES));
const networkFor = (weight: number) => fitFormula(`${weight}*x + y >= 7`, FIELDS).network;
const network = networkFor(6);

async function run(name: ProtocolName, x: number[], y: number[], used = network): Promise<Envelope[]> {
  const tables = { lead: x.map((value) => [value]), other: y.map((value) => [value]) };
  return (await simulate(PROTOCOLS[name], used, tables)).transcript;
}

function first(view: Envelope[], label: string, from: string, to: string): Uint8Array {
  return (view.find((sent) => sent.label === label && sent.from === from && sent.to === to) as Envelope)
    .bytes;
}
const elements = (bytes: Uint8Array): bigint[] => ring.decode(toWords(bytes));

/** The first elements of the stream that two parties share. */
async function stream(
  view: Envelope[],
  label: string,
  a: string,
  b: string,
  count: number,
): Promise<bigint[]> {
  const key = keys.joinHalves(first(view, label, a, b), first(view, label, b, a));
  return ring.decode(await (await Stream.fromKey(key)).take(count * ring.limbs));
}

/** The first values with this label that the two evaluators opened. */
function opened(view: Envelope[], label: string): bigint[] {
  const [a, b] = [first(view, label, 'lead', COLLABORATOR), first(view, label, COLLABORATOR, 'lead')];
  return ring.decode(ring.add(toWords(a), toWords(b)));
}

const hits = (guesses: bigint[], truths: number[]): number =>
  truths.filter((truth, index) => Number(BigInt.asUintN(4, guesses[index])) === truth).length;

/** Guessing is right one time in 16. Luck passes this bound less than once in ten million runs. */
function expectGuesswork(guesses: bigint[], truths: number[]): void {
  expect(hits(guesses, truths)).toBeLessThan(
    truths.length / CHOICES + 7 * Math.sqrt(truths.length / CHOICES),
  );
}

const byCommonDivisor = (sums: Fraction[]): bigint[] => inputsFromSums(sums).map((input) => input.round().n);

describe('the published protocols leak', () => {
  test.each(PUBLISHED)('%s: the collaborator recovers every input', async (name) => {
    const x = [1, ...draw(31)];
    const sums = sumsSeenByCollaborator(await run(name, x, draw(32)), ['lead', 'other'], 0);
    expect(byCommonDivisor(sums.map((row) => (row.get(0) as Fraction).round())).map(Number)).toEqual(x);
  });

  test.each(PUBLISHED)('%s: a data party recovers the weight', async (name) => {
    expect(Number(weightSeenBy('lead', await run(name, draw(16), draw(16)), 0)?.round())).toBe(6);
  });
});

describe('under the default', () => {
  // The smallest shape: 13 sums of 7 wires, then 1 sum of 14.
  const WEIGHTS = 13 * 7 + 14;
  afterEach(() => vi.restoreAllMocks());

  test("the collaborator's sums tell it no more of the inputs than guessing", async () => {
    const [x, y] = [draw(ROWS), draw(ROWS)];
    const view = viewOf(COLLABORATOR, await run('masked', x, y));
    const [, collaborationWeight] = await stream(view, 'mask seed', MODEL, COLLABORATOR, 2);
    const values = opened(view, 'masked values');
    const candidates = [
      values,
      values.map((value) => value * collaborationWeight),
      opened(view, 'masked sums'),
    ];
    for (const sums of candidates) {
      expectGuesswork(byCommonDivisor(sums.slice(0, ROWS).map((sum) => new Fraction(sum))), x);
    }
    expectGuesswork(values.slice(3 * ROWS), y);
  });

  test('an evaluator cannot take off a mask alone, but can with the model party', async () => {
    const [x, y] = [draw(ROWS), draw(ROWS)];
    const all = await run('masked', x, y);
    const values = opened(all, 'masked values');
    const ofCollaborator = (
      await stream(viewOf(COLLABORATOR, all), 'mask seed', MODEL, COLLABORATOR, WEIGHTS + 6 * ROWS)
    ).slice(WEIGHTS);
    const ofLead = await stream(viewOf('lead', all), 'mask seed', MODEL, 'lead', 6 * ROWS);
    const without = (...masks: bigint[][]): bigint[] =>
      values.map((value, at) => masks.reduce((rest, mask) => rest - mask[at], value));

    expect(hits(without(ofCollaborator, ofLead), x)).toBe(ROWS);
    expect(hits(without(ofCollaborator, ofLead).slice(3 * ROWS), y)).toBe(ROWS);
    expectGuesswork(without(ofCollaborator), x);
    expectGuesswork(without(ofLead).slice(3 * ROWS), y);
    expectGuesswork(elements(first(all, 'input share', 'other', 'lead')), y);
  });

  test("a data party's retained weights tell it no more than guessing, though with the collaborator's they are the weight", async () => {
    const networks = Array.from({ length: CHOICES }, (_, weight) => networkFor(weight + CHOICES));
    const weights = draw(256);
    const guesses: Record<string, bigint[]> = { twoQueries: [], ratioOne: [], together: [] };
    for (const weight of weights) {
      const runs = [
        await run('masked', [0], [0], networks[weight]),
        await run('masked', [1], [0], networks[weight]),
      ];
      const [a, b] = runs.map(
        (all) => elements(first(viewOf('lead', all), 'retained weights', MODEL, 'lead'))[1],
      );
      const solved = weightFromQueries([
        [new Fraction(1, 2), new Fraction(a)],
        [new Fraction(3, 4), new Fraction(b)],
      ]);
      guesses.twoQueries.push((solved as Fraction).round().n);
      guesses.ratioOne.push(a);
      guesses.together.push(a + (await stream(runs[0], 'mask seed', MODEL, COLLABORATOR, 2))[1]);
    }
    expectGuesswork(guesses.twoQueries, weights);
    expectGuesswork(guesses.ratioOne, weights);
    expect(hits(guesses.together, weights)).toBe(weights.length);
  });

  test.each([COLLABORATOR, 'lead', 'other'])(
    'what %s receives has the same sizes for any formula of the shape, and is uniform',
    async (party) => {
      const zeros = new Array(ROWS).fill(0);
      const runs = [
        await run('masked', zeros, zeros),
        await run('masked', draw(ROWS), draw(ROWS), fitFormula('x^3 < 50', FIELDS).network),
      ];
      const outline = (all: Envelope[]): string[] =>
        viewOf(party, all)
          .map(({ from, to, label, bytes }) => `${from} ${to} ${label} ${bytes.length}`)
          .sort();
      expect(outline(runs[0])).toEqual(outline(runs[1]));

      for (const { from, to, label, bytes } of runs[0].filter(
        (sent) => sent.to === party && sent.bytes.length >= 512,
      )) {
        const reply = runs[0].filter((sent) => sent.from === to && sent.to === from && sent.label === label);
        const place = runs[0]
          .filter((sent) => sent.from === from && sent.to === to && sent.label === label)
          .findIndex((sent) => sent.bytes === bytes);
        const pair = reply[place] && [toWords(bytes), toWords(reply[place].bytes)];
        const sum =
          pair &&
          (label === 'masked bits'
            ? pair[0].map((word, at) => word ^ pair[1][at])
            : ring.add(pair[0], pair[1]));
        for (const seen of sum ? [bytes, new Uint8Array(sum.buffer)] : [bytes]) {
          const counts = new Array(16).fill(0);
          for (const byte of seen) for (const nibble of [byte & 15, byte >> 4]) counts[nibble]++;
          const expected = seen.length / 8;
          expect(
            counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0),
            label,
          ).toBeLessThan(85);
        }
      }
    },
  );

  test('the model party receives only seeds and result shares, cut to the allowed bits', async () => {
    const received = (await run('masked', draw(ROWS), draw(ROWS))).filter(({ to }) => to === MODEL);
    expect([...new Set(received.map(({ label }) => label))]).toEqual(['mask seed', 'result share']);
    const shares = received
      .filter(({ label }) => label === 'result share')
      .flatMap(({ bytes }) => elements(bytes));
    expect(shares).toHaveLength(2 * ROWS);
    expect(new Set(shares)).toEqual(new Set([0n, 1n << 63n]));
  });

  /** Two runs in which the chosen halves of keys come out the same, as on a machine restored from a snapshot. */
  async function replay(frozen: (label: string, to: string) => boolean): Promise<[Envelope[], Envelope[]]> {
    const { agreeOnKey } = keys;
    vi.spyOn(keys, 'agreeOnKey').mockImplementation((link, label) => {
      using random = vi.spyOn(crypto, 'getRandomValues');
      if (frozen(label, link.peer)) random.mockReturnValue(Buffer.alloc(32, link.peer));
      return agreeOnKey(link, label);
    });
    const x = draw(ROWS);
    return [await run('masked', x, x), await run('masked', x, x)];
  }

  test('a result share is not a function of what the model party dealt and the inputs', async () => {
    const [before, after] = await replay((label) => label !== 'result seed');
    expect(opened(after, 'masked values')).toEqual(opened(before, 'masked values'));
    const [a, b] = [before, after].map((all) => elements(first(all, 'result share', 'lead', MODEL)));
    expect(a.filter((share, row) => share === b[row]).length / ROWS).toBeCloseTo(0.5, 0.6);
  });

  test('no mask is used twice, even if the model party restarts with the same random numbers', async () => {
    const runs = await replay((label, to) => label === 'mask seed' && to !== MODEL);
    expect(first(runs[1], 'mask seed', MODEL, 'lead')).toEqual(first(runs[0], 'mask seed', MODEL, 'lead'));
    const values = runs.flatMap((all) => [...opened(all, 'masked values'), ...opened(all, 'masked sums')]);
    expect(new Set(values).size).toBe(values.length);
  });
});

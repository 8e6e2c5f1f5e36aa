import { expect, it } from 'vitest';
import { SENTENCE_BREAK, UNKNOWN_WORD } from './lexicon.ts';
import { arbitraryRescorer } from './rescorer.fixture.ts';
import { Rescorer, SENTENCE_START } from './rescorer.ts';
import { encodeRescorer } from './rescorer-file.ts';

const OWN = ['', '', 'the', 'cat', 'sat'];
const LEXICON = ['', '', 'sat', 'the', 'cat', 'slowly', 'quickly', 'sitting'];
const weights = arbitraryRescorer(OWN);
const rescorer = new Rescorer(encodeRescorer(weights), { spellings: LEXICON });

const pastOf = (text) =>
  text.split(' ').reduce((past, word) => rescorer.after(past, LEXICON.indexOf(word)), SENTENCE_START);
const gain = (text, word) => rescorer.gain(pastOf(text), LEXICON.indexOf(word));

it('computes what plain loops do, and finds its words by spelling', () => {
  const rowOf = ({ bytes, scales }, row) => {
    const columns = bytes.length / scales.length;
    return Array.from(bytes.subarray(row * columns, (row + 1) * columns), (byte) => byte * scales[row]);
  };
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const embed = (word) => rowOf(weights.embeddings, OWN.indexOf(word));
  const expected = weights.layers.reduce((x, layer, i) => {
    const inputs = i > 0 ? x.map((value) => Math.max(0, value)) : x;
    return Array.from(layer.bias, (bias, row) => bias + dot(rowOf(layer, row), inputs));
  }, ['', '', '', '', 'the', 'cat'].flatMap(embed));
  for (const word of ['sat', 'the']) {
    expect(Math.abs(gain('the cat', word))).toBeGreaterThan(0.01);
    expect(gain('the cat', word)).toBeCloseTo(dot(expected, embed(word)), 4);
  }
});

it('looks six words back, and not past the start of the sentence', () => {
  const five = 'the cat sat the cat';
  expect(gain(`the ${five}`, 'sat')).not.toBe(gain(`cat ${five}`, 'sat'));
  expect(pastOf(`the sat ${five}`)).toBe(pastOf(`cat sat ${five}`));
  expect(rescorer.after(pastOf(five), SENTENCE_BREAK)).toBe(SENTENCE_START);
  expect(rescorer.after(SENTENCE_START, UNKNOWN_WORD)).not.toBe(SENTENCE_START);
});

it('knows other words by their endings', () => {
  expect(gain('the cat', 'slowly')).toBe(gain('the cat', 'quickly'));
  expect(gain('the cat', 'slowly')).not.toBe(gain('the cat', 'sitting'));
});

it.each([Number.NaN, Infinity, 1e30])('gives a bounded gain when a weight is %s', (scale) => {
  const broken = arbitraryRescorer(OWN);
  broken.layers[2].bias[0] = scale;
  const found = new Rescorer(encodeRescorer(broken), { spellings: LEXICON }).gain(SENTENCE_START, 3);
  expect(Math.abs(found)).toBeLessThanOrEqual(20);
});

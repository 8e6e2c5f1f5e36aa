import { type Codebook, PHONES, triphoneIndex } from '@sotto/speech';
import { expect, it } from 'vitest';
import { GUESS, LATER, stretch, triphoneOf } from './labels.ts';
import { phonesOf, Statistics } from './statistics.ts';
import { growTree } from './tree.ts';
import { align } from './viterbi.ts';

const phone = (name: string): number => PHONES.indexOf(name);
const names = (labels: Int32Array = new Int32Array()): string =>
  [...labels].map((label) => PHONES[phonesOf(triphoneOf(label))[1]]).join(' ');

/** Dimension p of a vector is the evidence for phone p. */
const codebook: Codebook = {
  unitCount: PHONES.length,
  unitOf: Uint16Array.from({ length: 64000 }, (_, triphone) => phonesOf(triphone)[1]),
  weights: Float32Array.from({ length: 80 * 64 }, (_, index) => Number(index % 64 === index >> 7)),
  bias: new Float32Array(80),
};

function vectors(said: string): Float32Array {
  const phones = said.split(' ').map(phone);
  return Float32Array.from({ length: phones.length * 64 }, (_, index) =>
    phones[index >> 6] === index % 64 ? 5 : 0,
  );
}

it.each(['SIL SIL R EH EH D IH T T', 'R IY IY D SIL SIL IH T SIL'])(
  'finds the pauses and the pronunciation in %s',
  (said) => {
    expect(names(align('Read it!', vectors(said), codebook))).toBe(said);
  },
);

it('marks the phones of a word that the lexicon lacks, and only those', () => {
  const labels = align('zvk it', vectors('Z V K IH T'), codebook) ?? [];
  expect([...labels].map((label) => label & GUESS)).toEqual([GUESS, GUESS, GUESS, 0, 0]);
});

it('gives up on a transcript that is too long for the recording', () => {
  expect(align('much too long', vectors('M AH CH'), codebook)).toBeUndefined();
});

it('keeps every phone when speech is made faster', () => {
  const labels = align('it', vectors('SIL SIL SIL SIL IH T SIL SIL SIL SIL'), codebook) as Int32Array;
  const faster = stretch(labels, 6);
  expect(names(faster)).toBe('SIL SIL IH T SIL SIL');
  expect([...faster].map((label) => label & LATER)).toEqual([0, LATER, 0, 0, 0, LATER]);
});

it('splits a phone by the class of neighbour that changes it, and places unseen neighbours by class', () => {
  const before = (right: string): number => triphoneIndex(0, phone('AE'), phone(right));
  const statistics = new Statistics();
  for (const [right, sound] of Object.entries({ M: 'N', NG: 'N', T: 'AE', S: 'AE', B: 'AE', K: 'AE' })) {
    for (let count = 0; count < 50; count++) statistics.add(vectors(sound), Int32Array.of(4 * before(right)));
  }
  const unitOf = growTree(statistics, PHONES.length + 1);
  const sharing = (right: string): boolean => unitOf[before(right)] === unitOf[before('M')];
  expect(['NG', 'N', 'T', 'K', 'P'].map(sharing)).toEqual([true, true, false, false, false]);
});

import { PHONES, SCORES_PER_FRAME as SIZE } from '@sotto/speech';
import { phonesOf, type Statistics, type Sums, total } from './statistics.ts';

const LEAST_OCCURRENCES = 40;

const CLASSES = `
  AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW, IY IH EY EH AE, IY IH EY Y, IY EY AY OY Y, IY Y, IH AH,
  IH AH EH UH, EH AE, EH AE AW AY AA, AA AO, AA AO AW AY AH, AO OW OY, AO OW OY UH UW W L, UW OW AW W,
  UW UH W, OW AW L, R ER, L R W Y ER, L W, M N NG, M N, N NG, P B T D K G, P T K, B D G, P B, T D, K G,
  K G NG, P B M, P B M F V W, F V, F V TH DH, TH DH, T D N, T D N S Z TH DH, S Z, S Z SH ZH CH JH,
  SH ZH CH JH, SH ZH CH JH Y, F TH S SH HH, V DH Z ZH, P T K F TH S SH CH HH, B D G V DH Z ZH JH, SIL HH,
  SIL P T K F TH S SH CH HH
`
  .trim()
  .split(/,\s+/);

const QUESTIONS = [...CLASSES, ...PHONES].flatMap((names) => {
  const members = new Set(names.split(' ').map((name) => PHONES.indexOf(name)));
  return [0, 2].map((side) => (triphone: number) => members.has(phonesOf(triphone)[side]));
});

interface Leaf {
  triphones: number[];
  gain: number;
  question?: (triphone: number) => boolean;
}

/**
 * Clusters triphones into at most `units` units, and returns the unit of each. Starting from one unit for each
 * phone, it keeps making the split, by a class of left or right neighbours, that most raises the likelihood.
 */
export function growTree(statistics: Statistics, units: number): Uint16Array {
  const precisions = statistics.precisions();
  const fit = (sums: Sums): number => {
    let sum = 0;
    for (const start of [0, SIZE + 1]) {
      for (let k = 0; k < SIZE; k++) sum += (precisions[k] * sums[start + k] ** 2) / (sums[start + SIZE] + 1);
    }
    return sum;
  };
  const leafOf = (triphones: number[]): Leaf => {
    const seen = triphones.filter((triphone) => statistics.byTriphone.has(triphone));
    const sumsOf = (some: number[]): Sums =>
      total(some.map((each) => statistics.byTriphone.get(each) as Sums));
    const all = sumsOf(seen);
    const leaf: Leaf = { triphones, gain: 0 };
    for (const question of QUESTIONS) {
      const yes = sumsOf(seen.filter(question));
      const no = all.map((value, k) => value - yes[k]);
      if (Math.min(yes[SIZE], no[SIZE]) < LEAST_OCCURRENCES) continue;
      const gain = fit(yes) + fit(no) - fit(all);
      if (gain > leaf.gain) Object.assign(leaf, { gain, question });
    }
    return leaf;
  };

  const unitOf = new Uint16Array(PHONES.length ** 3);
  const leaves = [...Map.groupBy(unitOf.keys(), (triphone) => phonesOf(triphone)[1]).values()].map(leafOf);
  while (leaves.length < units) {
    const best = leaves.reduce((a, b) => (b.gain > a.gain ? b : a));
    const { triphones, question } = best;
    if (!question) break;
    Object.assign(best, { question: undefined }, leafOf(triphones.filter(question)));
    leaves.push(leafOf(triphones.filter((triphone) => !question(triphone))));
  }
  leaves.forEach(({ triphones }, unit) => {
    for (const triphone of triphones) unitOf[triphone] = unit;
  });
  return unitOf;
}

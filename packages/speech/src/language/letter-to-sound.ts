import type { Lexicon } from './lexicon.ts';

const MAX_CONTEXT = 6;
const DISCOUNT = 0.85;
const BEAM_WIDTH = 12;

/** Guesses less likely than the best by more than this many nats are not offered. */
const GUESS_MARGIN = 3;

/** The graphone between two words. */
const EDGE = 0;

/** The places in the lexicon that follow one run of graphones, with Kneser-Ney counts of what is there. */
interface Run {
  counts: Map<number, number>;
  total: number;
  /** The same places by the graphone before the run: a bare list until first needed. */
  longer: Map<number, Run | number[]>;
}

/**
 * Guesses how a new word sounds, by an n-gram model of graphones (a letter with its phones). The model is
 * the lexicon itself: runs of graphones are counted when first asked for, so it adds nothing to the file.
 */
export class LetterToSound {
  readonly #text: number[] = [EDGE];
  readonly #phonesOf: number[][] = [[]];
  readonly #graphonesOf = new Map<string, number[]>();
  readonly #everywhere: Run;

  constructor(lexicon: Pick<Lexicon, 'spellings' | 'letterSounds'>) {
    const ids = new Map<number, number>();
    lexicon.spellings.forEach((spelling, word) => {
      const sounds = lexicon.letterSounds(word);
      // A letter with many phones is an abbreviation, which teaches nothing.
      if (sounds.length !== spelling.length || sounds.some((phones) => phones.length > 2)) return;
      sounds.forEach((phones, i) => {
        const key = phones.reduce(
          (sum, phone) => sum | (phone << (sum < 256 ? 8 : 16)),
          spelling.charCodeAt(i) & 255,
        );
        if (!ids.has(key)) {
          ids.set(key, this.#phonesOf.length);
          this.#graphonesOf.set(spelling[i], [
            ...(this.#graphonesOf.get(spelling[i]) ?? []),
            this.#phonesOf.length,
          ]);
          this.#phonesOf.push(phones);
        }
        this.#text.push(ids.get(key) as number);
      });
      this.#text.push(EDGE);
    });
    this.#everywhere = this.#count([...this.#text.keys()].slice(1), 0);
  }

  /** Up to `limit` pronunciations, likeliest first. None if the word has a letter that the lexicon lacks. */
  guess(spelling: string, limit: number): number[][] {
    let beam = [{ graphones: [EDGE], nats: 0 }];
    for (const choices of [...[...spelling].map((letter) => this.#graphonesOf.get(letter) ?? []), [EDGE]]) {
      beam = beam
        .flatMap(({ graphones, nats }) => {
          const runs = this.#runsEnding(graphones);
          return choices.map((next) => ({
            graphones,
            next,
            nats: nats - Math.log(this.#probability(runs, next)),
          }));
        })
        .sort((a, b) => a.nats - b.nats)
        .slice(0, BEAM_WIDTH)
        .map(({ graphones, next, nats }) => ({ graphones: [...graphones, next], nats }));
    }
    const guesses = beam
      .filter(({ nats }) => nats < beam[0].nats + GUESS_MARGIN)
      .map(({ graphones }) => graphones.flatMap((graphone) => this.#phonesOf[graphone]))
      .filter((phones) => phones.length > 0);
    return [...new Map(guesses.map((phones) => [String(phones), phones])).values()].slice(0, limit);
  }

  #probability(runs: Run[], next: number): number {
    let probability = 1 / this.#phonesOf.length;
    for (const { counts, total } of runs) {
      probability =
        (Math.max((counts.get(next) ?? 0) - DISCOUNT, 0) + DISCOUNT * counts.size * probability) / total;
    }
    return probability;
  }

  /** The runs that end `graphones` and occur in the lexicon, shortest first. */
  #runsEnding(graphones: number[]): Run[] {
    const runs = [this.#everywhere];
    for (let length = 1; length <= graphones.length; length++) {
      const { longer } = runs[length - 1];
      const before = graphones[graphones.length - length];
      const found = longer.get(before);
      if (!found) break;
      runs.push(Array.isArray(found) ? this.#count(found, length) : found);
      longer.set(before, runs[length]);
    }
    return runs;
  }

  #count(places: number[], length: number): Run {
    const text = this.#text;
    const longest = length === MAX_CONTEXT || (length > 0 && text[places[0] - length] === EDGE);
    const longer = longest ? new Map<number, number[]>() : Map.groupBy(places, (at) => text[at - length - 1]);
    // A graphone counts once for each longer run that it follows, or else once for each place.
    const seen = longest
      ? places.map((at) => text[at])
      : [...longer.values()].flatMap((group) => [...new Set(group.map((at) => text[at]))]);
    const counts = new Map<number, number>();
    for (const graphone of seen) counts.set(graphone, (counts.get(graphone) ?? 0) + 1);
    return { counts, total: seen.length, longer };
  }
}

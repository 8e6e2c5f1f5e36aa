import { type LetterSounds, LetterToSound, type LexiconEntry } from '@sotto/speech/language';
import { pronunciations } from './lexicon.ts';

const ROUNDS = 4;
const GUESSES = 2;

/** A letter with none, one or two phones, as one number. */
const graphone = (letter: number, first = 0, second = 0): number =>
  ((letter & 127) << 12) | (first << 6) | second;

/** The likeliest way to give each letter up to two phones, or undefined if there are too many phones. */
function align(spelling: string, phones: number[], logOdds: Float32Array): LetterSounds | undefined {
  const width = phones.length + 1;
  const scores = new Float32Array((spelling.length + 1) * width).fill(-Infinity, 1);
  const taken = new Uint8Array(scores.length);
  for (let letter = 0; letter < spelling.length; letter++) {
    for (let at = 0; at < width; at++) {
      for (let count = 0; count <= 2 && at + count < width; count++) {
        const sound = graphone(
          spelling.charCodeAt(letter),
          count > 0 ? phones[at] : 0,
          count > 1 ? phones[at + 1] : 0,
        );
        const score = scores[letter * width + at] + logOdds[sound];
        const to = (letter + 1) * width + at + count;
        // The margin breaks ties one way, so that the first of a double letter always has the phone.
        if (score < scores[to] - 1e-3) continue;
        scores[to] = score;
        taken[to] = count;
      }
    }
  }
  if (scores[scores.length - 1] === -Infinity) return undefined;
  const sounds: LetterSounds = [];
  for (let letter = spelling.length, at = phones.length; letter > 0; letter--) {
    const count = taken[letter * width + at];
    sounds.unshift(phones.slice(at - count, at));
    at -= count;
  }
  return sounds;
}

/**
 * The lexicon for these words, with each phone given to the letter that makes it, by Viterbi training
 * from the words that have as many phones as letters. Words that the dictionary lacks are guessed
 * from the others, here as in the client.
 */
export function alignedLexicon(spellings: string[]): LexiconEntry[] {
  const ways = spellings.map(pronunciations);
  let aligned = ways.map((list, word) =>
    list.map((phones) =>
      phones.length === spellings[word].length ? phones.map((phone) => [phone]) : [phones],
    ),
  );
  for (let round = 0; round < ROUNDS; round++) {
    const counts = new Float32Array(graphone(127, 63, 63) + 1).map((_, sound) =>
      sound % 4096 === 0 ? 100 : 0.1,
    );
    aligned.forEach(([sounds], word) => {
      if (sounds?.length !== spellings[word].length) return;
      sounds.forEach((phones, i) => {
        if (phones.length <= 2) counts[graphone(spellings[word].charCodeAt(i), ...phones)]++;
      });
    });
    const logOdds = counts.map(Math.log);
    aligned = ways.map((list, word) =>
      list.map((phones) => align(spellings[word], phones, logOdds) ?? [phones]),
    );
  }
  const guesser = new LetterToSound({ spellings, letterSounds: (word) => aligned[word][0] ?? [] });
  return spellings.map((spelling, word) => ({
    spelling,
    // A guess is left unaligned, so that the client learns only from the dictionary.
    pronunciations:
      ways[word].length > 0 ? aligned[word] : guesser.guess(spelling, GUESSES).map((phones) => [phones]),
  }));
}

import { PHONES, triphoneIndex } from '@sotto/speech';
import { pronunciations } from '../../language/lexicon.ts';
import { VOCABULARY } from './words.ts';

/** Each triphone's unit: one of its own if the vocabulary has it, and otherwise its phone. So any word has units. */
export function commandUnits(): Uint16Array {
  const unitOf = new Uint16Array(PHONES.length ** 3).map(
    (_, i) => Math.floor(i / PHONES.length) % PHONES.length,
  );
  const triphones = VOCABULARY.flatMap((word) => pronunciations(word)).flatMap((phones) =>
    phones.map((phone, at) => triphoneIndex(phones[at - 1] ?? 0, phone, phones[at + 1] ?? 0)),
  );
  for (const [index, triphone] of [...new Set(triphones)].entries()) unitOf[triphone] = PHONES.length + index;
  return unitOf;
}

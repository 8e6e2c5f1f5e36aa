import { writeFileSync } from 'node:fs';
import { buildLanguageModel } from '../../language/build.ts';
import { readCorpus } from '../../language/corpus.ts';
import { HeldOut } from '../../language/held-out.ts';

/** So high that few n-grams stay. */
const PRUNE_NATS = 12;

/** A small language model of the transcripts. It pronounces the user's phrases, and stands for all other speech. */
export async function writeLanguage(file: string, transcripts: string[]): Promise<void> {
  const text = `${file}.txt`;
  writeFileSync(text, [...new Set(transcripts)].map((line) => `${line}.\n`).join(''));
  const corpus = await readCorpus([{ file: text, weight: 1 }], new HeldOut([]));
  writeFileSync(file, buildLanguageModel(corpus, PRUNE_NATS).bytes);
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { buildLanguageModel } from './build.ts';
import { readCorpus } from './corpus.ts';
import { HeldOut } from './held-out.ts';
import { trainRescorer } from './rescorer/train.ts';
import { parsePositive, parseSource, readParagraphs } from './sources.ts';

const USAGE = `Usage: node models/language/train.ts SOURCE[:WEIGHT]... --out FILE [--hold-out SOURCE]... [--prune NATS]
         [--rescorer FILE --work FOLDER [--examples N]]

A source is a UTF-8 text file, or a manifest (.tsv) of transcripts or of .txt files.
  WEIGHT      how many times each of its words counts (default 1)
  --hold-out  sentences to keep out of the model, such as a test set's
  --prune     what an n-gram must gain to stay; higher gives a smaller file (default 1.5)
  --rescorer  also train the network that corrects the n-grams; the same command resumes
  --examples  how many words it learns from (default 160 million, which take 5 GB under --work)`;

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      'hold-out': { type: 'string', multiple: true, default: [] },
      prune: { type: 'string', default: '1.5' },
      rescorer: { type: 'string' },
      work: { type: 'string' },
      examples: { type: 'string', default: '160e6' },
    },
  });
  const { rescorer, work } = values;
  if (!values.out || positionals.length === 0 || (rescorer && !work)) throw new Error(USAGE);
  const examples = Math.ceil(parsePositive(values.examples, '--examples', 1e10));
  const threshold = parsePositive(values.prune, '--prune');
  for (const file of [values.out, rescorer]) if (file) mkdirSync(dirname(file), { recursive: true });
  const heldOut = (await Promise.all(values['hold-out'].map(readParagraphs))).flatMap((lines) => [...lines]);
  const corpus = await readCorpus(positionals.map(parseSource), new HeldOut(heldOut));
  corpus.texts.forEach(({ words }, source) => {
    if (words.length === 1) throw new Error(`${positionals[source]} has no sentence that is not held out.`);
    console.log(`${positionals[source]}: ${words.length} words and sentence breaks`);
  });
  const { bytes, counts } = buildLanguageModel(corpus, threshold);
  writeFileSync(values.out, bytes);
  console.log(
    `${values.out}: ${counts[0]} words, ${counts[1]} bigrams, ${counts[2]} trigrams, ${bytes.length} bytes`,
  );
  if (rescorer && work) writeFileSync(rescorer, trainRescorer(corpus, bytes, examples, work));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

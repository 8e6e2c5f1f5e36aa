import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { buildLanguageModel } from './build.ts';
import { readCorpus, type Source } from './corpus.ts';
import { HeldOut } from './sentences.ts';

const USAGE = `Usage: node models/language/train.ts SOURCE[:WEIGHT]... --out FILE [--hold-out SOURCE]... [--prune NATS]

A source is a UTF-8 text file, or a manifest (.tsv) of transcripts or of .txt files.
  WEIGHT      how many times each of its words counts (default 1)
  --hold-out  sentences to keep out of the model, such as a test set's
  --prune     what an n-gram must gain to stay; higher gives a smaller file (default 3)`;

function positive(text: string, what: string): number {
  if (!(Number(text) > 0 && Number(text) < 1e6)) throw new Error(`${what} must be above 0 and below a million, not "${text}".`);
  return Number(text);
}

function parseSource(argument: string): Source {
  const [file, weight = '1'] = argument.split(/:(?=[^:/\\]*$)/);
  return { file, weight: positive(weight, `The weight of ${file}`) };
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      'hold-out': { type: 'string', multiple: true, default: [] },
      prune: { type: 'string', default: '3' },
    },
  });
  if (!values.out || positionals.length === 0) throw new Error(USAGE);
  const threshold = positive(values.prune, '--prune');
  const corpus = readCorpus(positionals.map(parseSource), new HeldOut(values['hold-out']));
  corpus.texts.forEach(({ words }, source) => {
    if (words.length === 1) throw new Error(`${positionals[source]} has no sentence that is not held out.`);
    console.log(`${positionals[source]}: ${words.length} words and sentence breaks`);
  });
  const { bytes, counts } = buildLanguageModel(corpus, threshold);
  writeFileSync(values.out, bytes);
  console.log(`${values.out}: ${counts[0]} words, ${counts[1]} bigrams, ${counts[2]} trigrams, ${bytes.length} bytes`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

// Usage: node models/language/tune.ts MANIFEST... --work FOLDER [--model FOLDER] [--search JSON]... [--lists]
// Decodes in the clear under each `--search` setting, and prints word errors, speed and how good the
// confidences are, then confidence weights fitted to all the manifests. `--lists` adds the user's lists.
import { parseArgs } from 'node:util';
import { DEFAULT_SEARCH } from '@sotto/speech';
import { loadModel, readLanguage, SHIPPED } from '../acoustic/model.ts';
import { printFigures } from '../figures.ts';
import { fitConfidence, judgeConfidence } from './calibration.ts';
import { measureDictation, measurePhrases, measureWordLists } from './measures.ts';
import { type ScoredSpeech, scoreManifest } from './scored-speech.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    work: { type: 'string' },
    model: { type: 'string', default: SHIPPED },
    language: { type: 'string' },
    search: { type: 'string', multiple: true, default: ['{}'] },
    lists: { type: 'boolean', default: false },
  },
});
if (!values.work || positionals.length === 0)
  throw new Error('Name at least one manifest, and a --work folder.');

const model = await loadModel(values.model);
const language = readLanguage(values.language);
const sets: ScoredSpeech[][] = [];
for (const manifest of positionals) sets.push(await scoreManifest(manifest, model, values.work));

for (const changes of values.search.map((json) => JSON.parse(json))) {
  const allJudged = sets.flatMap((speech, i) => {
    const trial = { codebook: model.codebook, language, search: { ...DEFAULT_SEARCH, ...changes }, speech };
    const { written, judged, ...figures } = measureDictation(trial);
    printFigures({ manifest: positionals[i], ...changes, ...figures, ...judgeConfidence(written) });
    if (values.lists) printFigures({ ...measureWordLists(trial), phrases: measurePhrases(trial) });
    return judged;
  });
  printFigures({ confidenceWeights: fitConfidence(allJudged) });
}

// Word errors of any trained network, in the clear: also of those that cannot be served, such as ReLU ones.
import { parseArgs } from 'node:util';
import { printFigures } from '../figures.ts';
import { loadModel, readLanguage } from './model.ts';
import { withNoise, wordErrorRate } from './word-error-rate.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: 'string' },
    work: { type: 'string' },
    language: { type: 'string' },
    noise: { type: 'string', default: '0' },
  },
});
if (!values.model || !values.work || positionals.length === 0 || !(Number(values.noise) >= 0)) {
  throw new Error(
    'Usage: node models/acoustic/evaluate.ts MANIFEST... --model FOLDER --work FOLDER [--noise SHARE]',
  );
}

const model = withNoise(await loadModel(values.model), Number(values.noise));
const language = readLanguage(values.language);
for (const manifest of positionals) {
  printFigures({ manifest, ...(await wordErrorRate(manifest, model, language, values.work)) });
}

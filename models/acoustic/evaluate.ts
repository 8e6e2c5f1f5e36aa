// Word errors of any trained network, in the clear: also of those that cannot be served, such as ReLU ones.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Decoder, decodeLanguageModel, FRAME_SECONDS, SCORES_PER_FRAME, wordErrors } from '@sotto/speech';
import { scoreManifest } from '../language/scored-speech.ts';
import { loadModel } from './model.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: 'string' },
    work: { type: 'string' },
    language: { type: 'string', default: join(import.meta.dirname, '../bundles/dictation/language.bin') },
  },
});
if (!values.model || !values.work || positionals.length === 0) {
  throw new Error('Usage: node models/acoustic/evaluate.ts MANIFEST... --model FOLDER --work FOLDER');
}

const model = await loadModel(values.model);
const decoder = new Decoder(model.codebook, decodeLanguageModel(readFileSync(values.language)));

for (const manifest of positionals) {
  const totals = { manifest, seconds: 0, words: 0, errors: 0, largestScore: 0 };
  for (const { reference, scores } of await scoreManifest(manifest, model, values.work)) {
    const heard = [...decoder.push(scores), ...decoder.finish()].map(({ word }) => word).join(' ');
    const { words, errors } = wordErrors(reference.join(' '), heard);
    totals.seconds += (scores.length / SCORES_PER_FRAME) * FRAME_SECONDS;
    totals.words += words;
    totals.errors += errors;
    totals.largestScore = scores.reduce(
      (largest, score) => Math.max(largest, Math.abs(score)),
      totals.largestScore,
    );
  }
  const figures = { ...totals, percent: (100 * totals.errors) / totals.words };
  console.log(
    JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(1)) : value)),
  );
}

// Word errors of recognisers that listen in the clear, on the same files and with the same scoring as Sotto.
// Usage: node bench/recognisers/main.ts WORK MANIFEST...
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { AudioCache } from '../../models/acoustic/data/audio.ts';
import { printFigures } from '../../models/figures.ts';
import { wordErrors } from '../../packages/speech/src/word-errors.ts';
import { pythonFor } from '../python.ts';

const [work, ...manifests] = process.argv.slice(2);
if (manifests.length === 0) throw new Error('Usage: node bench/recognisers/main.ts WORK MANIFEST...');

const python = pythonFor(import.meta.dirname);
const audio = new AudioCache(join(work, 'audio'));
for (const manifest of manifests) {
  const recordings = await readManifest(manifest);
  const paths = recordings.map(({ path }) => path);
  audio.decode(paths);
  const input = paths.map((path) => audio.locate(path)).join('\n');
  for (const peer of ['pocketsphinx', 'whisper']) {
    const output = execFileSync(python, [join(import.meta.dirname, 'peer.py'), peer], {
      input,
      stdio: 'pipe',
    });
    const heard = output.toString().trim().split('\n');
    const counts = recordings.map(({ transcript }, i) => wordErrors(transcript, JSON.parse(heard[i])));
    const total = (key: 'words' | 'errors'): number => counts.reduce((sum, count) => sum + count[key], 0);
    printFigures({
      manifest,
      peer,
      words: total('words'),
      percent: (100 * total('errors')) / total('words'),
    });
  }
}

// Gives untranscribed one-sentence clips model-made transcripts, and keeps the confident ones.
// Usage: node models/acoustic/label.ts MANIFEST OUT_MANIFEST WORK
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Recording, readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { AudioCache } from './data/audio.ts';
import { writeManifest } from './data/manifest.ts';
import { PYTHON, script } from './python.ts';

const LEAST_LOG_PROBABILITY = -0.75;

const [manifest, out, work] = process.argv.slice(2);
if (!work) throw new Error('Usage: node models/acoustic/label.ts MANIFEST OUT_MANIFEST WORK');

const clips = (await readManifest(manifest)).sort((a, b) => Number(a.seconds) - Number(b.seconds));
const audio = new AudioCache(join(work, 'audio'));
audio.decode(clips.map(({ path }) => path));

const teacher = spawn(PYTHON, [script('teacher.py')], { stdio: ['pipe', 'pipe', 'inherit'] });
teacher.stdin.end(clips.map(({ path }) => audio.locate(path)).join('\n'));

const kept: Recording[] = [];
let done = 0;
for await (const line of createInterface(teacher.stdout)) {
  const { text, logProbability }: { text: string; logProbability: number } = JSON.parse(line);
  const clip = clips[done++];
  const words = text.toUpperCase().match(/[A-Z]+(?:'[A-Z]+)*/g);
  // Digits and signs do not say how they were spoken.
  if (words && logProbability > LEAST_LOG_PROBABILITY && /^[A-Za-z .,;:!?'"-]+$/.test(text)) {
    kept.push({ ...clip, transcript: words.join(' ') });
  }
  if (done % 256 === 0 || done === clips.length) {
    writeManifest(out, kept);
    console.log(`${done} of ${clips.length} clips heard, ${kept.length} kept`);
  }
}
if (done < clips.length) throw new Error('The teacher stopped early; its message is above.');

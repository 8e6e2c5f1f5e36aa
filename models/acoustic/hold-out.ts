// Splits the public corpus into the manifests that train, tune and test the shipped network.
// Usage: node models/acoustic/hold-out.ts CORPUS OUT [TEACHER_MANIFEST]
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { type Recording, readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { writeManifest } from './data/manifest.ts';

const TEST_CLIPS = 300;
// Speakers with few clips give the most varied test, and cost training the least.
const MOST_CLIPS_OF_HELD_SPEAKER = 12;
// Common Voice numbers clips as they arrive, so close numbers often mean one sitting of one speaker.
const SITTING_SPAN = 100;
const SHARED_WORDS = 5;

const [corpus, out, teacherManifest] = process.argv.slice(2);
if (!out) throw new Error('Usage: node models/acoustic/hold-out.ts CORPUS OUT [TEACHER_MANIFEST]');

const read = (...sets: string[]): Promise<Recording[]> =>
  Promise.all(sets.map((set) => readManifest(join(corpus, set, 'manifest.tsv')))).then((all) => all.flat());
const write = (set: string, recordings: Recording[]): void =>
  writeManifest(join(out, set, 'manifest.tsv'), recordings);
const hash = (text: string): string => createHash('sha256').update(text).digest('hex');
const clipNumber = ({ id }: Recording): number => Number(id.split('_').at(-1));

function phrases({ transcript }: Recording): string[] {
  const words = transcript.split(' ');
  const length = Math.max(1, words.length - SHARED_WORDS + 1);
  return Array.from({ length }, (_, start) => words.slice(start, start + SHARED_WORDS).join(' '));
}

const test: Recording[] = [];
const tune: Recording[] = [];
const speakers = [...Map.groupBy(await read('cv-13'), ({ speaker }) => hash(speaker))];
for (const [, clips] of speakers.sort(([a], [b]) => (a < b ? -1 : 1))) {
  if (clips.length > MOST_CLIPS_OF_HELD_SPEAKER) continue;
  (test.length + clips.length <= TEST_CLIPS ? test : tune).push(...clips);
}
const testSentences = new Set(test.map(({ transcript }) => transcript));
write('cv-13-test', test);
write(
  'cv-13-tune',
  tune.filter(({ transcript }) => !testSentences.has(transcript)),
);

const held = [...test, ...tune];
const heldSpeakers = new Set(held.map(({ speaker }) => speaker));
const heldPhrases = new Set(held.flatMap(phrases));
const isFree = (clip: Recording): boolean =>
  !heldSpeakers.has(clip.speaker) &&
  !clip.speaker.startsWith('sc-0') &&
  !phrases(clip).some((phrase) => heldPhrases.has(phrase));
const heldNumbers = held.map(clipNumber);
const isDistant = (clip: Recording): boolean =>
  heldNumbers.every((number) => Math.abs(number - clipNumber(clip)) > SITTING_SPAN);

write('common-voice', (await read('cv-1', 'cv-13', 'cv-22', 'cv-early')).filter(isFree));
write(
  'librispeech',
  (await read('libri-dev-clean', 'libri-dev-other', 'libri-train-5', 'libri-train-100', 'ljspeech')).filter(
    isFree,
  ),
);
write('prompts', (await read('speechocean', 'arctic', 'kathleen', 'an4', 'speech-commands')).filter(isFree));
write('unlabelled', (await read('cv-13-unlabelled')).filter(isDistant));
if (teacherManifest) write('model-labelled', (await readManifest(teacherManifest)).filter(isFree));

const noise = await read('esc-10', 'blanket', 'background');
// ESC-10 cuts several clips from one recording, and marks them -A, -B and so on.
const isHeldNoise = ({ id }: Recording): boolean => hash(id.replace(/-[A-Z]$/, '')) < '4';
write(
  'noise',
  noise.filter((clip) => !isHeldNoise(clip)),
);
write('noise-test', noise.filter(isHeldNoise));

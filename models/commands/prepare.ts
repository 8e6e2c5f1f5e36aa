// From manifests to the labelled frames that all three networks learn from, and the sets that judge them.
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spokenWords, WAVEFORM_KIND } from '@sotto/speech';
import { type Recording, readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { FILES } from '../../packages/client/src/speech/task.ts';
import { augmentedStream } from '../acoustic/augment/stream.ts';
import type { AudioCache } from '../acoustic/data/audio.ts';
import { unitsFile, writeFrames } from '../acoustic/data/frames.ts';
import { fingerprint, stageFolder } from '../acoustic/prepare.ts';
import { align } from './data/align.ts';
import { bothFrontEnds } from './data/front-ends.ts';
import { writeHeldOut } from './data/held-out.ts';
import { writeLanguage } from './data/language.ts';
import { mixture } from './data/mixture.ts';
import { lotOf, roleOf } from './data/speakers.ts';
import { commandUnits } from './data/units.ts';
import { synthesise } from './data/voices.ts';
import { VOCABULARY, wordLabels } from './data/words.ts';
import type { Options } from './options.ts';

/** Synthetic voices say other words from among the transcripts' first so many. */
const SYNTHETIC_WORDS = 3000;

const readAll = async (manifests: string[]): Promise<Recording[]> =>
  (await Promise.all(manifests.map(readManifest))).flat();

/** Returns the manifests of the validation and test sets. */
export async function prepareSets(audio: AudioCache, options: Options): Promise<string[]> {
  const lists = [options.manifests, options.commands, options.heldNoise, options.testSpeech];
  const [speech, commands, noises, testSpeech] = await Promise.all(lists.map(readAll));
  console.log(`Reading ${speech.length} recordings`);
  audio.decode(noises.map(({ path }) => path));
  const aligned = await align(speech, audio, options);
  const strangers = testSpeech.length > 0 ? await align(testSpeech, audio, options) : [];
  return (['validation', 'test'] as const).map((role, half) => {
    const held = {
      commands: commands.filter(({ speaker }) => roleOf(speaker) === role),
      sentences: aligned.filter(({ recording }) => roleOf(recording.speaker) === role),
      strangers,
      // ESC-10 cuts several clips from one recording, and marks them -A, -B and so on.
      noises: noises.filter(({ id }) => lotOf(id.replace(/-[A-Z]$/, '')) % 2 === half),
    };
    return writeHeldOut(join(options.work, role), role, held, audio);
  });
}

/** Returns a folder with the frames and the language model. */
export async function prepareFrames(audio: AudioCache, options: Options): Promise<string> {
  const { work, aligner, hours, voices } = options;
  const [speech, noises] = await Promise.all([options.manifests, options.noise].map(readAll));
  const heard = [speech, noises].map((recordings) =>
    recordings.map(({ path, speaker, transcript }) => [audio.key(path), speaker, transcript]),
  );
  const inputs = [WAVEFORM_KIND, VOCABULARY, heard, fingerprint(aligner), hours, voices];
  const folder = stageFolder(work, 'commands', ...inputs);
  if (existsSync(unitsFile(folder))) return folder;

  const words = [...new Set(speech.flatMap(({ transcript }) => spokenWords(transcript)))];
  const synthetic = synthesise(voices, words.slice(0, SYNTHETIC_WORDS), join(folder, 'voices'));
  const aligned = [...(await align(speech, audio, options)), ...(await align(synthetic, audio, options))];
  const training = aligned.filter(({ recording }) => roleOf(recording.speaker) === 'training');
  await writeLanguage(
    join(folder, FILES.language),
    training.map(({ recording }) => recording.transcript),
  );

  console.log('Augmenting');
  audio.decode(noises.map(({ path }) => path));
  const sounds = noises.map(({ path }) => audio.read(path)).filter(({ length }) => length > 0);
  const stream = augmentedStream(mixture(training, audio, hours), sounds, await bothFrontEnds());
  const wordsFile = join(folder, 'words.u8');
  writeFileSync(wordsFile, '');
  const pieces = stream.map((piece) => {
    appendFileSync(wordsFile, wordLabels(piece.labels));
    return piece;
  });
  writeFrames(folder, commandUnits(), pieces);
  return folder;
}

// From manifests to the labelled frames that all three networks learn from, and the sets that judge them.
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FEATURE_COUNT, spokenWords, WAVEFORM_CHANNELS, WAVEFORM_KIND, WaveformEncoder } from '@sotto/speech';
import { type Recording, readManifest } from '../../apps/cli/src/eval/manifest.ts';
import { augmentedStream, featureListener, type Listener } from '../acoustic/augment/stream.ts';
import { AudioCache } from '../acoustic/data/audio.ts';
import { unitsFile, writeFrames } from '../acoustic/data/frames.ts';
import { parseOptions as acousticOptions } from '../acoustic/options.ts';
import { alignerFolder, fingerprint, label, stageFolder } from '../acoustic/prepare.ts';
import type { Aligned } from './data/clips.ts';
import { writeHeldOut } from './data/held-out.ts';
import { writeLanguage } from './data/language.ts';
import { mixture } from './data/mixture.ts';
import { lotOf, roleOf } from './data/speakers.ts';
import { commandUnits } from './data/units.ts';
import { synthesise } from './data/voices.ts';
import { wordLabels } from './data/words.ts';
import type { Options } from './options.ts';

export const LANGUAGE_FILE = 'language.bin';

export const readAll = async (manifests: string[]): Promise<Recording[]> =>
  (await Promise.all(manifests.map(readManifest))).flat();

/** Shares its results with the dictation model's training, given the same manifests and starting network. */
async function align(
  recordings: Recording[],
  audio: AudioCache,
  { work, aligner }: Options,
): Promise<Aligned[]> {
  const options = acousticOptions(['--from', aligner, '--steps', '0', '--work', work, '--out', work]);
  const utterances = recordings.map((recording) => ({ ...recording, weight: 1 }));
  audio.decode(recordings.map(({ path }) => path));
  const { labels } = await label(utterances, audio, alignerFolder(utterances, audio, options), options);
  return recordings.flatMap((recording, index) =>
    labels[index] ? { recording, labels: labels[index] } : [],
  );
}

/** Both front ends hear the same sound: a frame is its features, then its waveform. */
async function bothFrontEnds(): Promise<Listener> {
  const features = await featureListener('both');
  const channels = FEATURE_COUNT + WAVEFORM_CHANNELS;
  const start: Listener['start'] = (warp) => {
    const encoders = [features.start(warp), new WaveformEncoder()];
    const encode = (samples: Float32Array): Float32Array => {
      const [first, second] = encoders.map((encoder) => encoder.encode(samples));
      const joined = new Float32Array(first.length + second.length);
      for (let frame = 0; frame < joined.length / channels; frame++) {
        joined.set(first.subarray(frame * FEATURE_COUNT, (frame + 1) * FEATURE_COUNT), frame * channels);
        const waveform = second.subarray(frame * WAVEFORM_CHANNELS, (frame + 1) * WAVEFORM_CHANNELS);
        joined.set(waveform, frame * channels + FEATURE_COUNT);
      }
      return joined;
    };
    return { encode };
  };
  return { channels, start };
}

/** Returns a folder with the frames, and a subfolder for each of the validation and test sets. */
export async function prepare(options: Options): Promise<string> {
  const { work, aligner, hours, voices } = options;
  const lists = [options.manifests, options.noise, options.commands, options.heldNoise];
  const [speech, noises, commands, heldNoises] = await Promise.all(lists.map(readAll));
  const audio = new AudioCache(join(work, 'audio'));
  const heard = [speech, noises, commands, heldNoises].map((recordings) =>
    recordings.map(({ path, speaker, transcript }) => [audio.key(path), speaker, transcript]),
  );
  const folder = stageFolder(work, 'commands', WAVEFORM_KIND, heard, fingerprint(aligner), hours, voices);
  if (existsSync(unitsFile(folder))) return folder;

  console.log(`Reading ${speech.length} recordings`);
  audio.decode([...noises, ...heldNoises].map(({ path }) => path));
  const words = [...new Set(speech.flatMap(({ transcript }) => spokenWords(transcript)))];
  const synthetic = synthesise(voices, words.slice(0, 3000), join(folder, 'voices'));
  const aligned = [...(await align(speech, audio, options)), ...(await align(synthetic, audio, options))];
  const byRole = Object.groupBy(aligned, ({ recording }) => roleOf(recording.speaker));
  for (const [half, role] of (['validation', 'test'] as const).entries()) {
    const held = {
      commands: commands.filter(({ speaker }) => roleOf(speaker) === role),
      sentences: byRole[role] ?? [],
      // ESC-10 cuts several clips from one recording, and marks them -A, -B and so on.
      noises: heldNoises.filter(({ id }) => lotOf(id.replace(/-[A-Z]$/, '')) % 2 === half),
    };
    writeHeldOut(join(folder, role), held, audio);
  }

  const training = byRole.training ?? [];
  await writeLanguage(
    join(folder, LANGUAGE_FILE),
    training.map(({ recording }) => recording.transcript),
  );

  console.log('Augmenting');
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

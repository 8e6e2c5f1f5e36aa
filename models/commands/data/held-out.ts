import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_RATE } from '@sotto/speech';
import type { Recording } from '../../../apps/cli/src/eval/manifest.ts';
import { wavBytes } from '../../../packages/client/src/files/fixtures/wav.ts';
import type { AudioCache } from '../../acoustic/data/audio.ts';
import { writeManifest } from '../../acoustic/data/manifest.ts';
import { type Aligned, type Clip, clipsOf, cutOut } from './clips.ts';
import { isAn4, lotOf } from './speakers.ts';
import { DIGITS } from './words.ts';

type Range = [from: number, to: number];

const EACH_DIGIT: Range = [0, 15];
/**
 * Which of each source's shuffled other words are drawn. Half are AN4's letters and numbers, which sound much like
 * digits. Results on the test speakers' first 70 informed the thresholds' margin, so those cannot test it.
 */
const OTHER_WORDS = {
  validation: { an4: [0, 300], librispeech: [0, 300], strangers: [0, 0] },
  test: { an4: [70, 220], librispeech: [70, 145], strangers: [0, 75] },
} satisfies Record<string, Record<string, Range>>;
const NOISE_SAMPLES = 1.2 * SAMPLE_RATE;

export interface HeldOut {
  /** Recordings of one command each. */
  commands: Recording[];
  /** Where digits and other words are cut from. */
  sentences: Aligned[];
  /** More sentences for other words, from outside the training manifests. */
  strangers: Aligned[];
  noises: Recording[];
}

/** The loudest stretch but the first, which was spent as the first 70 words were. */
function loudestStretch(samples: Float32Array): Float32Array {
  const energy = (stretch: Float32Array): number => stretch.reduce((sum, value) => sum + value ** 2, 0);
  const stretches = Array.from({ length: Math.floor(samples.length / NOISE_SAMPLES) - 1 }, (_, i) =>
    samples.subarray((i + 1) * NOISE_SAMPLES, (i + 2) * NOISE_SAMPLES),
  );
  const energies = stretches.map(energy);
  return stretches[energies.indexOf(Math.max(...energies))] ?? samples;
}

/** Returns a manifest whose ids begin with commands, digits, other or noise. The last two have no transcript. */
export function writeHeldOut(
  folder: string,
  role: keyof typeof OTHER_WORDS,
  { commands, sentences, strangers, noises }: HeldOut,
  audio: AudioCache,
): string {
  mkdirSync(folder, { recursive: true });
  const save = (id: string, speaker: string, transcript: string, samples: Float32Array): Recording => {
    const path = join(folder, `${id}.wav`);
    writeFileSync(path, wavBytes([samples]));
    return { id, speaker, path, transcript };
  };
  const nameOf = ({ recording, start }: Clip): string => `${recording.id}-${start}`;
  const draw = (word: string, source: Aligned[], range: Range): Recording[] =>
    source
      .flatMap(clipsOf)
      .filter((clip) => clip.word === word)
      .map((clip) => ({ clip, lot: lotOf(nameOf(clip)) }))
      .sort((a, b) => a.lot - b.lot)
      .slice(...range)
      .map(({ clip }) => {
        const { samples } = cutOut(clip, audio.read(clip.recording.path));
        return save(`${word ? 'digits' : 'other'}-${nameOf(clip)}`, clip.recording.speaker, word, samples);
      });

  const { an4 = [], librispeech = [] } = Object.groupBy(sentences, ({ recording }) =>
    isAn4(recording.speaker) ? 'an4' : 'librispeech',
  );
  const ranges = OTHER_WORDS[role];
  const others = [
    ...draw('', an4, ranges.an4),
    ...draw('', librispeech, ranges.librispeech),
    ...draw('', strangers, ranges.strangers),
  ];
  if (role === 'validation' && others.length === 0) {
    throw new Error(
      'No speaker is left to choose a threshold on. The manifests need a "speaker" column, with ids that models/commands/data/speakers.ts sets aside.',
    );
  }
  const manifest = join(folder, 'manifest.tsv');
  writeManifest(manifest, [
    ...commands.map((recording) => ({ ...recording, id: `commands-${recording.id}` })),
    ...DIGITS.flatMap((digit) => draw(digit, an4, EACH_DIGIT)),
    ...others,
    ...noises.map(({ id, path }) => save(`noise-${id}`, '', '', loudestStretch(audio.read(path)))),
  ]);
  return manifest;
}

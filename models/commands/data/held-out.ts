import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_RATE } from '@sotto/speech';
import type { Recording } from '../../../apps/cli/src/eval/manifest.ts';
import { wavBytes } from '../../../packages/client/src/files/fixtures/wav.ts';
import type { AudioCache } from '../../acoustic/data/audio.ts';
import { writeManifest } from '../../acoustic/data/manifest.ts';
import { type Aligned, type Clip, clipsOf, cutOut } from './clips.ts';
import { lotOf } from './speakers.ts';
import { DIGITS } from './words.ts';

const EACH_DIGIT = 15;
/** From AN4, where most are letters and numbers that sound much like digits, and as many from other sets. */
const OTHER_WORDS = 70;
const NOISE_SECONDS = 1.2;

export interface HeldOut {
  /** Recordings of one command each. */
  commands: Recording[];
  /** Where digits and other words are cut from. */
  sentences: Aligned[];
  noises: Recording[];
}

/** Writes a manifest whose ids begin with commands, digits, other or noise. The last two have no transcript. */
export function writeHeldOut(
  folder: string,
  { commands, sentences, noises }: HeldOut,
  audio: AudioCache,
): void {
  mkdirSync(folder, { recursive: true });
  const save = (id: string, speaker: string, transcript: string, samples: Float32Array): Recording => {
    const path = join(folder, `${id}.wav`);
    writeFileSync(path, wavBytes([samples]));
    return { id, speaker, path, transcript };
  };
  const nameOf = ({ recording, start }: Clip): string => `${recording.id}-${start}`;
  const draw = (group: string, clips: Clip[], count: number): Recording[] =>
    clips
      .map((clip) => ({ clip, lot: lotOf(nameOf(clip)) }))
      .sort((a, b) => a.lot - b.lot)
      .slice(0, count)
      .map(({ clip }) => {
        const { samples } = cutOut(clip, audio.read(clip.recording.path));
        return save(`${group}-${nameOf(clip)}`, clip.recording.speaker, clip.word, samples);
      });

  const clips = sentences.flatMap(clipsOf);
  const saying = (word: string, isAn4: boolean): Clip[] =>
    clips.filter((clip) => clip.word === word && clip.recording.speaker.startsWith('an4-') === isAn4);
  writeManifest(join(folder, 'manifest.tsv'), [
    ...commands.map((recording) => ({ ...recording, id: `commands-${recording.id}` })),
    ...DIGITS.flatMap((digit) => draw('digits', saying(digit, true), EACH_DIGIT)),
    ...[true, false].flatMap((isAn4) => draw('other', saying('', isAn4), OTHER_WORDS)),
    ...noises.map(({ id, path }) =>
      save(`noise-${id}`, '', '', audio.read(path).subarray(0, NOISE_SECONDS * SAMPLE_RATE)),
    ),
  ]);
}

import { openAsBlob } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wavBytes } from '../../packages/client/src/files/fixtures/wav.ts';
import { openAudio } from '../../packages/client/src/index.ts';

export const SAMPLE_PATH = join(import.meta.dirname, '../../apps/web/public/sample.mp3');
export const SAMPLE_TEXT =
  'The words you are reading were never heard by the machine that found them. My voice was locked before it ' +
  'left this room, and only you have the key. Now say something of your own.';

export interface Clip {
  sampleRate: number;
  samples: Float32Array;
}

export async function readSample(path = SAMPLE_PATH): Promise<Clip> {
  const audio = await openAudio(await openAsBlob(path));
  const chunks = await Array.fromAsync(audio.samples, (chunk) => [...chunk]);
  return { sampleRate: audio.sampleRate, samples: Float32Array.from(chunks.flat()) };
}

export const wav = ({ sampleRate, samples }: Clip): Buffer => wavBytes([samples], { sampleRate });

/** Makes Chromium's microphones play the clip or else the sample, round and round, from each opening. */
export async function fakeMicrophone(clip?: Clip): Promise<{ args: string[]; folder: string }> {
  const folder = await mkdtemp(join(tmpdir(), 'sotto-microphone-'));
  const file = join(folder, 'sample.wav');
  await writeFile(file, wav(clip ?? (await readSample())));
  return {
    args: ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${file}`],
    folder,
  };
}
